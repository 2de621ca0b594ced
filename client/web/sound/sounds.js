// The desktop's sounds.

import { recordingBytes } from "../core/media.js";
import { volume } from "./volume.js";

/** @typedef {"flip" | "match" | "nearly" | "miss" | "your_turn" | "celebration"} Cue */

/** Those that the next tap fetches. @type {Set<Cue>} */
const cues = new Set(["flip", "match", "miss", "your_turn", "celebration"]);

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();

/** For a sound that games do not need. @param {Cue} cue */
export const wantSound = (cue) => cues.add(cue);

/** Call it on each tap or key: a browser starts audio only then, and a locked screen stops it again. */
export function wakeSounds() {
  if (!volume.isOn || !window.AudioContext) {
    return;
  }
  const audio = (context ??= new AudioContext());
  audio.resume().catch(() => {});
  for (const cue of [...cues].filter((each) => !buffers.has(each))) {
    // One at a time, because a whole class asks at once, and games share the network with these.
    const buffer = Promise.allSettled(buffers.values())
      .then(() => fetch(`assets/sounds/${cue}.wav`))
      .then((reply) => reply.arrayBuffer())
      .then((bytes) => audio.decodeAudioData(bytes));
    buffers.set(cue, buffer);
    buffer.catch(() => buffers.delete(cue)); // The next tap tries again.
  }
}

/** @param {Cue} cue */
export async function playSound(cue) {
  const buffer = await buffers.get(cue)?.catch(() => null);
  if (buffer && context && volume.isOn && !document.hidden) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
}

/** @type {AudioBufferSourceNode | undefined} */
let playing;
let recordingsAsked = 0;

export function stopRecording() {
  recordingsAsked += 1;
  playing?.stop();
  playing = undefined;
}

/** It cuts the last one short. Gives false if it cannot be played. @param {Promise<ArrayBuffer | null> | undefined} bytes */
export async function playBytes(bytes) {
  stopRecording();
  const number = recordingsAsked;
  const whole = await bytes;
  // Decoding empties the buffer that it is given.
  const buffer = whole && (await context?.decodeAudioData(whole.slice(0)).catch(() => null));
  if (buffer && context && number === recordingsAsked) {
    playing = new AudioBufferSourceNode(context, { buffer });
    playing.connect(context.destination);
    playing.start();
  }
  return Boolean(buffer) || number !== recordingsAsked;
}

/** @param {string} id */
export const playRecording = (id) => playBytes(recordingBytes(id));
