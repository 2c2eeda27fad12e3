// All that is said and heard. A long speech goes by a line or two at a time, like subtitles.

import { GAMES } from "/games.js";
import { h } from "./dom.js";
import { unseen } from "./parts.js";

const LETTERS_AT_ONCE = document.documentElement.matches(".stage") ? 120 : 76;
const MS_A_LETTER = 62; // about the pace of the host's voice

function inParts(text) {
  const sentences = text.replace(/([.!?]) /g, "$1\n").split("\n");
  const pieces = sentences.flatMap((one) => (one.length > LETTERS_AT_ONCE ? one.split(" ") : one));
  const parts = [pieces.shift()];
  for (const piece of pieces) {
    if (parts.at(-1).length + piece.length < LETTERS_AT_ONCE) parts.push(`${parts.pop()} ${piece}`);
    else parts.push(piece);
  }
  return parts;
}

customElements.define(
  "sub-titles",
  class extends HTMLElement {
    connectedCallback() {
      const show = ([part, ...rest]) => {
        this.textContent = part;
        if (rest.length) this.timer = setTimeout(show, part.length * MS_A_LETTER, rest);
      };
      show(inParts(this.dataset.text));
    }

    disconnectedCallback() {
      clearTimeout(this.timer);
    }
  },
);

function caption({ by, text }) {
  const label = h("b", by === "host" ? "Host" : "Heard");
  if (by === "room") return h("p.heard", { key: text }, label, " ", h("span", text));
  const shown = h("sub-titles", { "data-text": text, "aria-hidden": true });
  return h("p.said", { key: text }, label, " ", shown, unseen(text));
}

export function captions({ captions, view }) {
  const hidden = view && GAMES[view.board.kind]?.hidesCaptions?.(view.board);
  const host = captions.findLast(({ by }) => by === "host");
  const room = captions.slice(-2).findLast(({ by }) => by === "room");
  const latest = captions.filter((one) => !hidden && (one === host || one === room));
  return h(".captions", { role: "log", "aria-label": "Captions" }, latest.map(caption));
}
