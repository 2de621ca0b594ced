// A teacher, her pupils and her lessons.

import { enterName, press } from "./browser.js";
import { LAN_NAME } from "./server.js";

export const WORDS = { cat: "le chat", dog: "le chien", horse: "le cheval", bird: "l’oiseau", fish: "le poisson" };

export const NAMES =
  `Amira Ben Chloé Dmitri Eszter Farid Giulia Hugo Inès Jamal Kasia Léo Maryam Nico Olivia Pavel Quentin Rosa
Sven Tariq Uma Vera William Ximena Yusuf さくら محمد Maximiliane-Alexandra`.split(/\s/);

/** `another` opens a further lesson. */
export async function openLesson(server, origin = `http://${LAN_NAME}`) {
  const teacher = await server.teacher();
  const [{ id, pupils }] = (await teacher.call("class.create", { name: "7B", pupils: ["Amira"] })).classes;
  const set = await teacher.createSet(WORDS, { name: "Animals" });
  async function another() {
    const settings = { class: id, set, reveal_ms: 0, guests: true, show_standings: true, round_s: 600 };
    const { code } = (await teacher.call("lesson.create", settings)).lesson;
    return { code, link: server.link(code, origin) };
  }
  return { teacher, amira: pupils[0], address: server.link("", origin), another, ...(await another()) };
}

export async function enterCode(page, code) {
  await page.getByLabel("pupil’s code").fill(code);
  await press(page, "Join");
}

/** A class's lesson asks for a code first. */
export async function joinByName(page, name) {
  await press(page, "I have no code");
  await enterName(page, name);
}
