// The real server, as a process, and other people on it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";

/** Chromium takes this name to loopback, but treats it as another machine. */
export const LAN_NAME = "classroom.test";

const LOG_PATIENCE_MS = 30_000;

const PROGRAM =
  process.env.PAIRLEZ_SERVER ?? fileURLToPath(new URL("../../../build/release/bin/pairlez-server", import.meta.url));

/** Someone who speaks the protocol directly. */
export class Peer {
  #socket;
  #waiting = new Map();
  #lastId = 0;
  #closed;

  constructor(socket) {
    this.#socket = socket;
    socket.on("error", () => {}); // Some tests stop the server.
    this.#closed = new Promise((resolve) => socket.on("close", () => resolve({ message: "The link has closed." })));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      this.#waiting.get(message.re)?.(message);
    });
  }

  async call(type, fields) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...fields, id, type }));
    const answer = await Promise.race([new Promise((resolve) => this.#waiting.set(id, resolve)), this.#closed]);
    if (answer.type !== "ok") {
      throw new Error(`${type}: ${answer.message}`);
    }
    return answer;
  }

  /** `words` maps English to `to`. */
  async createSet(words, { name = "Words", from = "en", to = "fr" } = {}) {
    const pairs = Object.entries(words).map(([term, translation]) => ({ term, translation }));
    return (await this.call("sets.create", { name, from, to, pairs })).set.id;
  }
}

class Server {
  port = 0;
  folder = mkdtempSync(join(tmpdir(), "pairlez-web-"));
  #process;
  /** What it has written to stderr since it last started. */
  #log = "";

  link(code = "", origin = "http://127.0.0.1") {
    return `${origin}:${this.port}/${code && `#${code}`}`;
  }

  async start() {
    this.#process = spawn(
      PROGRAM,
      [
        "--data-dir",
        this.folder,
        "--bind",
        "127.0.0.1",
        "--port",
        String(this.port),
        "--no-discovery",
        "--host-name",
        LAN_NAME,
        "--max-rate",
        "0",
        "--grace-s",
        "1",
      ],
      { stdio: ["ignore", "pipe", "pipe"] },
    );
    this.#log = "";
    this.#process.stderr.setEncoding("utf8").on("data", (text) => (this.#log += text));
    this.#process.on("exit", (_, signal) => signal && console.error(`The server died of ${signal}.\n${this.#log}`));
    for await (const line of createInterface(this.#process.stdout)) {
      this.port = Number(line.match(/:(\d+)\/ws$/)[1]);
      return;
    }
    throw new Error(`${PROGRAM} did not start.`);
  }

  /** The link by which a server without an admin gets its first, once it has been logged. */
  async setupLink() {
    const find = () => this.#log.match(/https?:\/\/\S+#setup=\S+(?=\s)/)?.[0];
    const signal = AbortSignal.timeout(LOG_PATIENCE_MS);
    while (!find()) {
      await once(this.#process.stderr, "data", { signal });
    }
    return find();
  }

  async stop() {
    if (this.#process.kill()) {
      await once(this.#process, "exit");
    }
  }

  /** It answers nothing until `meanwhile` is done. */
  async frozen(meanwhile) {
    this.#process.kill("SIGSTOP");
    await meanwhile().finally(() => this.#process.kill("SIGCONT"));
  }

  async peer(type, fields) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}/ws`);
    await once(socket, "open");
    const peer = new Peer(socket);
    peer.user = (await peer.call(type, fields)).user;
    return peer;
  }

  guest(name) {
    return this.peer("auth.guest", { name });
  }

  /** Signed in as whoever is at that page. */
  async otherDeviceOf(page) {
    return this.peer("auth.resume", { token: await page.evaluate(() => JSON.parse(localStorage["pairlez.token"])) });
  }

  /** The server's first admin, who may also teach. */
  async teacher() {
    const teacher = await this.peer("auth.signup", { name: "Ms Rossi", password: "a long password" });
    const [, key] = readFileSync(join(this.folder, "server.contact"), "utf8").split("\n");
    await teacher.call("server.adopt", { key });
    return teacher;
  }
}

/** A new server, which lasts as long as the test. */
export async function startServer(test) {
  const server = new Server();
  await server.start();
  test.after(async () => {
    await server.stop();
    rmSync(server.folder, { recursive: true });
  });
  return server;
}
