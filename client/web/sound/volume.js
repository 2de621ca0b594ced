// Whether the page may make a sound: the player and the teacher can each say no.

import { store, stored } from "../core/storage.js";

export const volume = {
  isMutedByTeacher: false,

  get isOn() {
    return stored("sound", true) && !this.isMutedByTeacher;
  },

  toggle() {
    store("sound", !stored("sound", true));
  },
};
