// Recording one word, which can be heard before it is kept.

import { playBytes } from "../sound/sounds.js";
import { e } from "../text/parts.js";
import { button } from "../widgets/controls.js";
import { askFor } from "../widgets/dialogs.js";
import { el, say } from "../widgets/dom.js";
import { preparedRecording } from "./preparing.js";

/** The server takes a minute. */
const LONGEST_MS = 58_000;

/** @param {string} heading @param {(recording: Blob) => Promise<unknown>} keep */
export function askToRecord(heading, keep) {
  /** @type {MediaRecorder | null} */
  let recorder = null;
  /** @type {Blob | null} */
  let recording = null;
  let isStarting = false;
  const status = el("p", { role: "status" }, navigator.mediaDevices ? e.howToRecord : e.recordingNeedsHttps);
  const hear = button(e.hearIt, () => playBytes(recording?.arrayBuffer()));
  const record = button(e.record, () => (recorder ? recorder.stop() : isStarting || start()));

  /** @param {string} news */
  function show(news) {
    say(status, news);
    say(record, recorder ? e.stopRecording : e.record);
    hear.disabled = !recording;
  }

  async function start() {
    isStarting = true;
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
    isStarting = false;
    const release = () => stream?.getTracks().forEach((track) => track.stop());
    if (!stream || !dialog.open) {
      release();
      return show(e.noMicrophone);
    }
    const timer = setTimeout(() => recorder?.stop(), LONGEST_MS);
    [recorder, recording] = [new MediaRecorder(stream), null];
    recorder.addEventListener("dataavailable", async ({ data }) => {
      clearTimeout(timer);
      release();
      recorder = null;
      recording = await preparedRecording(data).catch(() => null);
      show(recording ? e.recorded : e.nothingHeard);
      return dialog.open && playBytes(recording?.arrayBuffer());
    });
    recorder.start();
    show(e.recordingNow);
  }

  record.disabled = !navigator.mediaDevices;
  hear.disabled = true;
  const dialog = askFor(heading, [status, el("div", "buttons", record, hear)], e.keepIt, async () =>
    recording ? void (await keep(recording)) : e.recordFirst,
  );
  dialog.addEventListener("close", () => recorder?.stop());
}
