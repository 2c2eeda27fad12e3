// Notices a socket that has gone silent, or is stuck connecting. A browser would take a minute.

const BEAT_MS = 700;
const USUAL_BEATS = 4;
// Each try that fails is given longer, so that a slow network still connects in the end.
const MOST_BEATS = 10;

export class Watchdog {
  #timer = 0;
  // Beats are counted, not timed, so that a page that was frozen does not blame the network.
  #silentBeats = 0;
  #patience = USUAL_BEATS;

  /** @param {{ask: () => void, giveUp: () => void}} actions */
  constructor(actions) {
    this.actions = actions;
  }

  start() {
    this.stop();
    this.#silentBeats = 0;
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }

  heard() {
    this.#silentBeats = 0;
    this.#patience = USUAL_BEATS;
  }

  #beat() {
    this.#silentBeats += 1;
    if (this.#silentBeats < this.#patience) {
      this.actions.ask();
    } else {
      this.#patience = Math.min(this.#patience + 1, MOST_BEATS);
      this.actions.giveUp();
    }
  }
}
