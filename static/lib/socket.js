// One show's socket: it keeps itself connected, keeps server time, and never loses or doubles a command.

import { Refusal, ROOT } from "./api.js";
import { breather, mayPass, resend } from "./resend.js";
import { say, t } from "./words.js";

const CONNECT_MS = 2500;
const GRACE_MS = 1500;
/** Only the studio's few screens are pinged this often. */
const STUDIO_PING_MS = 1000;
const RESEND_FOR_MS = 10_000;
/** The reason that the socket of a deleted show is closed with. */
const DELETED = "This show was deleted.";
/** The frames that say where things stand. A connection is live from its first. */
const VIEWS = new Set(["state", "audience_changes"]);
/** Too late to matter once the link has dropped. */
const PERISHABLE = new Set(["buzz", "select", "check_buzzer", "signal"]);

/**
 * @typedef {"connecting" | "live" | "lost" | "refused"} Status `refused` is for good: the key is bad or was replaced.
 * @typedef {{seq: number, result?: string}} Ack
 * @typedef {{type: string, id: string} & Record<string, unknown>} Command
 * @typedef {{resolve: (ack: Ack) => void, reject: (refusal: Refusal) => void}} Pending
 */

const dropped = () => new Refusal("offline", t("The link dropped before that was confirmed."));

export class ShowSocket {
  /** @type {Status} */
  status = "connecting";
  /** Whether it was refused because the show has been deleted. */
  gone = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** Told when the next try at connecting has ended, either way. @type {Array<(value?: unknown) => void>} */
  #waiting = [];
  #offset = Date.now() - performance.now();
  #measured = false;
  #patienceMs = CONNECT_MS;
  #heardAt = 0;
  #failures = 0;
  #inStudio = false;
  #timer = 0;
  #show;
  #hello;
  #onFrame;
  #onStatus;
  #spreadMs;

  /**
   * @param {string} show
   * @param {object} hello
   * @param {(frame: any, first: boolean) => void} onFrame `first` marks the state that opens a connection.
   * @param {(status: Status) => void} onStatus
   * @param {number} [spreadMs] A dropped link is tried again at a random time within this.
   */
  constructor(show, hello, onFrame, onStatus, spreadMs = 600) {
    this.#show = show;
    this.#hello = hello;
    this.#onFrame = onFrame;
    this.#onStatus = onStatus;
    this.#spreadMs = spreadMs;
    // Timers stop while a device sleeps, so look at once on waking.
    const check = () => Date.now() - this.#heardAt > this.#patienceMs && this.#reconnect(0);
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    addEventListener("offline", () => location.hostname !== "localhost" && this.#reconnect(0));
    this.#connect();
  }

  /** Server time, in milliseconds. */
  now() {
    return performance.now() + this.#offset;
  }

  /** @param {object} frame */
  tell(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /**
   * A command that the link drops is sent again under its id, so whatever the server did take is not done twice.
   * @param {Command} command
   * @param {() => unknown} [wanted] For as long as this holds, only the server's yes or no ends the tries.
   * @returns {Promise<Ack>}
   */
  async ask(command, wanted) {
    if (this.status !== "live" && !wanted) throw new Refusal("offline", t("Not connected, so nothing was sent."));
    const until = PERISHABLE.has(command.type) ? 0 : Date.now() + RESEND_FOR_MS;
    /** @param {Refusal} error */
    const again = (error) =>
      this.status !== "refused" &&
      (wanted ? mayPass(error) && wanted() : error.code === "offline" && Date.now() < until);
    const wait = () => (this.status === "live" ? breather() : new Promise((resolve) => this.#waiting.push(resolve)));
    return resend(() => this.#askOnce(command), again, wait);
  }

  /**
   * @param {Command} command
   * @returns {Promise<Ack>}
   */
  #askOnce(command) {
    return new Promise((resolve, reject) => {
      if (this.status !== "live") return reject(dropped());
      this.#pending.set(command.id, { resolve, reject });
      this.tell(command);
    });
  }

  close() {
    this.#drop();
    this.status = "refused";
  }

  reopen() {
    if (this.status !== "refused") return;
    this.status = "connecting";
    this.#connect();
  }

  /** Play waits for the studio, so its screens hurry. But not for long: browsers slow down a page that keeps failing. */
  #retryMs() {
    return 100 + Math.random() * (this.#inStudio && this.#failures < 3 ? 100 : this.#spreadMs);
  }

  #connect() {
    const url = new URL(`api/v1/shows/${encodeURIComponent(this.#show)}/ws`, ROOT);
    url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(url);
    this.#socket = socket;
    this.#measured = false;
    this.#patienceMs = CONNECT_MS * Math.min(1 + this.#failures / 4, 3);
    this.#watch();
    socket.onopen = () => {
      this.tell(this.#hello);
      this.#watch();
    };
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = ({ code, reason }) => {
      if (code !== 4401) return this.#reconnect(code === 4429 ? 5000 : this.#retryMs());
      this.gone = reason === DELETED;
      this.#drop();
      this.#setStatus("refused");
    };
  }

  /** A dead link may never fire `close`, so silence counts as one. */
  #watch() {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reconnect(0), this.#patienceMs);
  }

  #drop() {
    clearTimeout(this.#timer);
    for (const { reject } of this.#pending.values()) reject(dropped());
    this.#pending.clear();
    this.#wake();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {number} delayMs */
  #reconnect(delayMs) {
    if (this.status === "refused") return;
    this.#drop();
    this.#failures += 1;
    this.#setStatus("lost");
    this.#timer = setTimeout(() => this.#connect(), delayMs);
  }

  #wake() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (this.status === status) return;
    this.status = status;
    this.#onStatus(status);
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.type === "ping") {
      this.tell({ type: "pong", n: frame.n, t: performance.now() });
      const rough = frame.at - performance.now();
      if (frame.offset_ms !== null || !this.#measured) this.#offset = frame.offset_ms ?? rough;
      this.#measured = frame.offset_ms !== null;
      this.#patienceMs = frame.every_ms + GRACE_MS;
      this.#inStudio = frame.every_ms <= STUDIO_PING_MS;
    }
    this.#watch();
    if (frame.type === "ack" || frame.type === "refused") {
      const pending = this.#pending.get(frame.id);
      this.#pending.delete(frame.id);
      if (frame.type === "ack") pending?.resolve(frame);
      else pending?.reject(new Refusal(frame.code, say(frame.message, frame.detail)));
    } else if (VIEWS.has(frame.type) && this.status !== "live") {
      this.#failures = 0;
      this.#wake();
      this.status = "live";
      this.#onFrame(frame, true);
      this.#onStatus("live");
    } else {
      this.#onFrame(frame, false);
    }
  }
}
