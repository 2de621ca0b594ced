import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pupilCodeIn } from "../../client/web/core/codes.js";
import fr from "../../client/web/text/fr.js";
import it from "../../client/web/text/it.js";
import { startServer } from "./support/server.js";

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

function filesUnder(root, folder = "") {
  return readdirSync(inProject(root + folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${folder}${entry.name}/`) : folder + entry.name,
  );
}

test("the server has every file of the page, and a pupil's visit in any language is under 85 KB", async (context) => {
  const server = await startServer(context);
  const sizes = new Map();
  const isServed = (name) => /(?<!^manual)\.(html|css)$|main\.js$|^text.*\/\w\w\.js$/.test(name);
  for (const name of filesUnder("client/web/").filter(isServed)) {
    const reply = await fetch(server.link() + name.replace(/(index)?\.html/, ""));
    assert.equal(reply.status, 200, name);
    const text = await reply.text();
    assert.ok(name.endsWith(".js") || text === readFileSync(inProject(`client/web/${name}`), "utf8"), name);
    sizes.set(name, Number(reply.headers.get("content-length")));
  }
  const styles = readFileSync(inProject("client/web/index.html"), "utf8").match(/style\/\w+\.css/g);
  for (const language of ["en", "fr", "it"]) {
    const fetched = ["index.html", ...styles, "main.js", `text/${language}.js`];
    const catalogue = await fetch(`${server.link()}messages/shared/${language}.json`);
    assert.equal(catalogue.headers.get("content-type"), "application/json");
    const total = fetched.reduce((sum, name) => sum + sizes.get(name), Number(catalogue.headers.get("content-length")));
    context.diagnostic(`${language}: ${total} bytes`);
    assert.ok(total < 85_000, `${total} bytes`);
  }
});

test("the page comes with a strict policy, and is not sent twice", async (context) => {
  const server = await startServer(context);
  const { headers } = await fetch(server.link());
  assert.match(headers.get("content-security-policy"), /^default-src 'self';/);
  assert.doesNotMatch(headers.get("content-security-policy"), /unsafe-/);
  assert.equal(headers.get("x-content-type-options"), "nosniff");
  const again = (etag) => fetch(server.link(), { headers: { "if-none-match": etag } });
  assert.equal((await again(headers.get("etag"))).status, 304);
  assert.equal((await again('"older"')).status, 200);
});

test("styles have the prefixes that the oldest supported browsers need", () => {
  // Chrome dropped the first in 120, and Safari still needs the others.
  const prefixed = /^ *((?:mask[\w-]*|user-select|text-size-adjust|backdrop-filter|hyphens):.*)$/gm;
  const rules = filesUnder("client/web/style/").flatMap((name) =>
    readFileSync(inProject(`client/web/style/${name}`), "utf8").split("}"),
  );
  const uses = rules.flatMap((rule) => [...rule.matchAll(prefixed)].map(([, line]) => ({ rule, line })));
  assert.ok(uses.length > 0);
  assert.deepEqual(
    uses.filter(({ rule, line }) => !rule.includes(`-webkit-${line}`)),
    [],
  );
});

test("a pupil's code is known by the server's alphabet and length, and names are not taken for one", () => {
  const header = readFileSync(inProject("common/game/room_code.hpp"), "utf8");
  const length = Number(header.match(/pupil_code_length = (\d+)/)[1]);
  for (const letter of header.match(/room_code_alphabet = "(\w+)"/)[1]) {
    assert.equal(pupilCodeIn(letter.repeat(length)).replace("-", ""), letter.repeat(length));
  }
  assert.deepEqual(["Krzysztof", "Mr McKnight", "Matt 7799", "Nguyễn Thị Mỹ", "さくら", "DJ"].filter(pupilCodeIn), []);
});

test("each translation names every picture of the classic game", () => {
  const header = readFileSync(inProject("common/game/mode.hpp"), "utf8");
  const names = header.match(/picture_names = [^;]*/)[0].match(/(?<=")[a-z]+(?=")/g);
  for (const { pictures } of [fr, it]) {
    assert.deepEqual(Object.keys(pictures).sort(), names.sort());
  }
});
