// The socket to the host. It comes back by itself after a sleep, a dropped network or a resume.

export const GOODBYE = { stopped: 4000, wrongKey: 4001, tooManyGuesses: 4002, full: 4003 };
const RETRY_MS = 1000;
const PATIENT_RETRY_MS = 10000;
const REPLY_MS = 5000;

export class Link {
  #socket;
  #timer;

  constructor({ hello, onmessage, onclose }) {
    Object.assign(this, { hello, onmessage, onclose });
    // A socket may still look open after a sleep, when the host has long given up on it.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
  }

  open() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    socket.onopen = () => this.send({ type: "hello", ...this.hello() });
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.onmessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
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
    // A tap is always answered, so silence means that the network has gone.
    if (message.type === "tap") this.#reopenAfter(REPLY_MS);
  }

  #reopenAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.open(), ms);
  }
}
