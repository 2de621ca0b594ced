// Making what a person has chosen or said fit to be stored.

const LARGEST_PX = 640;
const JPEG_QUALITY = 0.85;
const RATE = 22_050;
const QUIETEST_VOICE = 0.01;

/** @param {File} file */
export const isMedia = ({ type }) => /^(image|audio)\//.test(type);

/** Small, upright, and without the place, the date or anything else that the camera wrote. @param {Blob} file @returns {Promise<Blob>} */
async function preparedPicture(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LARGEST_PX / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  const isOpaque = pen.getImageData(0, 0, width, height).data.every((value, index) => index % 4 < 3 || value === 255);
  return new Promise((resolve) =>
    canvas.toBlob((made) => resolve(made ?? file), isOpaque ? "image/jpeg" : "image/png", JPEG_QUALITY),
  );
}

/** @param {Int16Array<ArrayBuffer>} samples */
function wavOf(samples) {
  const size = samples.byteLength;
  const format = [16, 1 | (1 << 16), RATE, 2 * RATE, 2 | (16 << 16)]; // Plain samples: one channel of 16 bits.
  return new Blob(
    ["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", Uint32Array.from(format), "data", Uint32Array.of(size), samples],
    { type: "audio/wav" },
  );
}

/** As WAV, at full loudness, and without the quiet around the voice. Null if nothing was said. @param {Blob} recording */
export async function preparedRecording(recording) {
  const decoded = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recording.arrayBuffer());
  const samples = decoded.getChannelData(0);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const isVoice = (/** @type {number} */ sample) => Math.abs(sample) > peak / 10;
  const first = Math.max(0, samples.findIndex(isVoice) - RATE / 5);
  const end = samples.length - samples.slice().reverse().findIndex(isVoice) + RATE / 5;
  return peak < QUIETEST_VOICE
    ? null
    : wavOf(Int16Array.from(samples.subarray(first, end), (sample) => (sample / peak) * 28_000));
}

/** What the browser cannot open goes as it is, and the server says what is wrong with it. @param {Blob} file */
export async function prepared(file) {
  if (file.type.startsWith("image/")) {
    return file.type.includes("svg") ? file : preparedPicture(file).catch(() => file);
  }
  return /mpeg|mp3|wav/.test(file.type) ? file : ((await preparedRecording(file).catch(() => null)) ?? file);
}
