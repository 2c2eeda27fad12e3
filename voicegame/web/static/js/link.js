// The socket to the host. It comes back by itself after a sleep, a dropped network or a resume.

import { Watchdog } from "./watchdog.js";

export const GOODBYE = { stopped: 4000, wrongKey: 4001, tooManyGuesses: 4002, full: 4003 };
const RETRY_MS = 1000;
const PATIENT_RETRY_MS = 10000;
const LOST = 1006; // as a browser reports a broken socket

export class Link {
  #socket;
  #timer;
  #watchdog = new Watchdog({
    ask: () => this.send({ type: "ping" }),
    giveUp: () => {
      this.open();
      this.onclose(LOST);
    },
  });

  constructor({ hello, onmessage, onclose }) {
    Object.assign(this, { hello, onmessage, onclose });
    // A socket may still look open after a sleep, when the host has long given up on it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
  }

  open() {
    clearTimeout(this.#timer);
    this.#watchdog.start();
    if (this.#socket) {
      if (this.#socket.readyState === WebSocket.OPEN) this.onclose(0);
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    socket.onopen = () => this.send({ type: "hello", ...this.hello() });
    socket.onmessage = ({ data }) => {
      this.#watchdog.heard();
      this.onmessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      this.#watchdog.stop();
      const refused = code === GOODBYE.tooManyGuesses || code === GOODBYE.full;
      this.#reopenAfter(refused ? PATIENT_RETRY_MS : RETRY_MS);
      if (code === GOODBYE.wrongKey) clearTimeout(this.#timer);
      this.onclose(code);
    };
  }

  // Nothing is queued while the link is down: a tap that arrived late would be a wrong one.
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
  }

  #reopenAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.open(), ms);
  }
}
