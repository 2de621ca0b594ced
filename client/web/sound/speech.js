// Saying words aloud, by their recordings or else by a voice. Only the device's own voices are used: the others
// send the text to their maker.

import { primarySubtag } from "../text/language.js";
import { playRecording, stopRecording } from "./sounds.js";
import { volume } from "./volume.js";

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

let isAwake = false;

/** Call it on each tap. iOS says nothing that the server prompts until something has been said inside a tap. */
export function wakeSpeech() {
  if (synthesis && !isAwake) {
    isAwake = true;
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  }
}

/** @param {string} lang */
function voiceFor(lang) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-").toLowerCase();
  const language = primarySubtag(lang);
  const voices = synthesis?.getVoices().filter((each) => each.localService && primarySubtag(tagOf(each)) === language);
  const usual = lang === language ? `${language}-${language}` : lang.toLowerCase();
  return voices?.find((voice) => tagOf(voice) === usual) ?? voices?.[0];
}

/** @param {string} lang */
export const hasVoice = (lang) => voiceFor(lang) !== undefined;

/** @param {string} lang */
export const canSpeak = (lang) => volume.isOn && hasVoice(lang);

/** @typedef {{text: string, lang: string, spoken?: string, image?: string, audio?: string}} Word */

/** @param {Word} word */
export const canSay = ({ lang, audio }) => volume.isOn && (audio !== undefined || hasVoice(lang));

export function stopSpeaking() {
  synthesis?.cancel();
  stopRecording();
}

/** @param {Word} word */
function synthesize({ text, lang, spoken = text }) {
  const voice = voiceFor(lang);
  if (voice) {
    synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(spoken), { voice, lang }));
  }
}

/** @param {Word} word */
export function speak(word) {
  if (canSay(word)) {
    stopSpeaking();
    word.audio ? playRecording(word.audio).then((isPlayed) => isPlayed || synthesize(word)) : synthesize(word);
  }
}

/** A browser lists its voices only some time after it is first asked. @param {() => void} onChange */
export function findVoices(onChange) {
  synthesis?.addEventListener("voiceschanged", onChange);
  synthesis?.getVoices();
}
