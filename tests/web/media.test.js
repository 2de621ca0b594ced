import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { enterName, inspect, press, sees, tap, until } from "./support/browser.js";
import { answer, LAPTOP } from "./support/desk.js";
import { playToTheEnd, turn } from "./support/playing.js";
import { WORDS } from "./support/school.js";
import { suite } from "./support/suite.js";

function pictureFile(name, shade, width = 1600) {
  const picture = new PNG({ width, height: width / 2 });
  picture.data.fill(Uint8Array.of(shade, 120, 255 - shade, 255));
  return { name, mimeType: "image/png", buffer: PNG.sync.write(picture) };
}

/** Runs in the page. A steady note stands in for the microphone. */
function hum() {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [note, output] = [context.createOscillator(), context.createMediaStreamDestination()];
    note.connect(output);
    note.start();
    return output.stream;
  };
}

async function openEditor({ server, open }) {
  const page = await open(`${server.link()}#/sets`, { ...LAPTOP, prepare: (each) => each.addInitScript(hum) });
  await enterName(page, "Ada");
  await sees(page, "My sets");
  const peer = await server.otherDeviceOf(page);
  const set = await peer.createSet(WORDS, { name: "Animals" });
  await page.goto(`${server.link()}#/sets/${set}`);
  await tap(page.getByLabel("French, row 1", { exact: true }));
  return { page, peer, set, pairs: async (id = set) => (await peer.call("sets.get", { set: id })).set.pairs };
}

async function chooseFiles(page, action, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles(files);
}

async function addPictures(page, files) {
  await press(page, "Picture…");
  await chooseFiles(page, () => answer(page, "From a file…"), files);
}

suite("Pictures and recordings in the page", {
  async "are attached, scaled down, exported and imported again whole"(context) {
    const { page, peer, set, pairs } = await openEditor(context);
    await addPictures(page, [{ name: "x.png", mimeType: "image/png", buffer: Buffer.from("<svg/>") }]);
    await sees(page, "PNG");
    await addPictures(page, [pictureFile("Le_Chien.png", 0), pictureFile("horse.png", 200)]);
    await sees(page, "2 files added.");
    await press(page, "Picture…");
    await answer(page, "A built-in picture…");
    await inspect(page, "media-built-in");
    await answer(page, "the cat");
    await press(page, "Sound…");
    await answer(page, "Record…");
    await answer(page, "Record");
    await sees(page, "Recording…");
    await page.waitForTimeout(600);
    await answer(page, "Stop");
    await sees(page, "Keep it, or record again.");
    await answer(page, "Keep it");
    await until(async () => (await pairs())[0].translation_audio);
    await inspect(page, "media-editor");

    const stored = await pairs();
    assert.equal(stored[0].translation_image, "builtin-cat");
    assert.ok(stored[2].term_image);
    const served = await fetch(`${context.server.link().split("#")[0]}media/${stored[1].translation_image}`);
    assert.equal(served.headers.get("content-type"), "image/jpeg");
    const width = async (id) => {
      const image = Object.assign(new Image(), { src: `media/${id}` });
      await image.decode();
      return image.naturalWidth;
    };
    assert.equal(await page.evaluate(width, stored[1].translation_image), 640);

    await press(page, "Export or print…");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      answer(page, "Pairlez set, with pictures and sounds"),
    ]);
    await peer.call("sets.delete", { set });
    await page.goto(`${context.server.link()}#/sets`);
    await page.reload();
    await sees(page, "My sets");
    await page.locator("input[type=file]").setInputFiles(await file.path());
    await sees(page, "3 pictures and recordings");
    await inspect(page, "media-import");
    await answer(page, "Import");
    const copy = await until(async () =>
      (await peer.call("sets.list")).sets.find(({ owner }) => owner === peer.user.id),
    );
    assert.deepEqual(await pairs(copy.id), stored);
  },

  async "start with one press for a small child, who hears each word"({ server, open }) {
    const page = await open(server.link());
    await enterName(page, "Léa");
    await sees(page, "First words");
    await inspect(page, "first-words-home");
    await tap(page.getByRole("region", { name: "First words" }).getByRole("button").first());
    await sees(page, "pairs left");
    assert.equal(await page.locator(".card").count(), 6);
    await turn(page, 0);
    await inspect(page, "first-words-board");
    const { set } = await (await server.guest("Reader")).call("sets.get", { set: "builtin-fr-pictures" });
    const words = Object.fromEntries(set.pairs.map(({ term, translation }) => [term, translation]));
    await playToTheEnd([page], words);
    await page.locator(".ending .stars").waitFor();
    await inspect(page, "first-words-ending");
    const spoken = new Set(await page.evaluate(() => window.spoken));
    assert.equal(Object.values(words).filter((word) => spoken.has(word)).length, 3);
  },
});
