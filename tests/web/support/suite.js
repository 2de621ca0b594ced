import assert from "node:assert/strict";
import { describe, after, before, it } from "node:test";
import { launch, openPhone } from "./browser.js";
import { startServer } from "./server.js";

/**
 * Runs the cases in one Chromium. Each gets a `server` of its own and a way to `open` phones, and fails if any of
 * those had a fault.
 */
export function suite(title, cases) {
  describe(title, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());

    for (const [name, run] of Object.entries(cases)) {
      it(name, async (test) => {
        const pages = [];
        const open = async (link, options) => {
          pages.push(await openPhone(browser, link, options));
          return pages.at(-1);
        };
        try {
          await run({ server: await startServer(test), open });
        } finally {
          await Promise.all(pages.map((page) => page.context().close()));
          assert.deepEqual(
            pages.flatMap((page) => page.faults),
            [],
          );
        }
      });
    }
  });
}
