// One network link that many phones share, in front of a server on loopback.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET_BYTES = 1448;
const HEADER_BYTES = 66;
/** What a connection may have in the queue at once, as TCP's first window. */
const WINDOW_BYTES = 10 * PACKET_BYTES;

/** Both directions share it, as on Wi-Fi. A connection takes one round trip to open. */
export async function shareLink(port, { megabits, roundTripMs }) {
  const link = { bytes: 0 };
  let freeAt = 0;

  async function carry(from, to) {
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length; start += WINDOW_BYTES) {
        const part = chunk.subarray(start, start + WINDOW_BYTES);
        const bytes = part.length + HEADER_BYTES * Math.ceil(part.length / PACKET_BYTES);
        link.bytes += bytes;
        freeAt = Math.max(freeAt, performance.now()) + (8 * bytes) / (1000 * megabits);
        await sleep(freeAt + roundTripMs / 2 - performance.now());
        to.write(part);
      }
    }
    to.end();
  }

  const listener = createServer({ allowHalfOpen: true, noDelay: true }, async (phone) => {
    phone.on("error", () => {});
    await sleep(roundTripMs);
    const server = connect({ port, host: "127.0.0.1", allowHalfOpen: true, noDelay: true }).on("error", () => {});
    await Promise.allSettled([carry(phone, server), carry(server, phone)]);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(link, { port: listener.address().port });
}
