// Sending a file or a paste to the server, which reads it.

import { addMessages } from "../text/language.js";
import { Refusal } from "./link.js";

const TOO_MANY_REQUESTS = 429;
const RETRY_MS = 500;
const RETRIES = 20;

/** The server reads one upload at a time for a user, and may still be at one that was given up here. */
let wasAbandoned = false;

/**
 * Gives the server's answer, or its file. Rejects with a Refusal, whose code is "disconnected" if there was none or `signal` ended it.
 * @param {string} path @param {string} token @param {Blob} body @param {Record<string, string>} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function upload(path, token, body, query, signal) {
  const abandon = () => (wasAbandoned = true);
  const address = `${path}?${new URLSearchParams(query).toString().replaceAll("+", "%20")}`;
  const request = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body, signal };
  const send = () => fetch(address, request).catch(() => null);

  signal?.addEventListener("abort", abandon);
  let reply = await send();
  // A server that refuses an upload may also hang up before all of it is sent.
  for (let tries = 0; wasAbandoned && !signal?.aborted && isBusy(reply) && tries < RETRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    reply = await send();
  }
  const isFile = reply?.headers.get("Content-Type") === "application/zip";
  const answer = await reply?.[isFile ? "blob" : "json"]().catch(() => null);
  signal?.removeEventListener("abort", abandon);
  wasAbandoned &&= Boolean(signal?.aborted);

  if (reply?.ok && answer) {
    return answer;
  }
  throw new Refusal(answer?.code ? answer : { code: "disconnected", message_id: "disconnected" });
}

/** @param {Response | null} reply */
const isBusy = (reply) => !reply || reply.status === TOO_MANY_REQUESTS;

/** Lets `translated` and `explain` say what the readers of lists say. Call it again after a change of language. */
export const useReaderMessages = () => addMessages("desktop");

/**
 * What a clipboard or a drop holds, as an upload.
 * @param {string} text @param {string} [html]
 * @returns {{body: Blob, query: Record<string, string>}}
 */
export const pastedBody = (text, html = "") => ({
  body: new Blob([text, html]),
  query: { pasted: String(new Blob([text]).size) },
});
