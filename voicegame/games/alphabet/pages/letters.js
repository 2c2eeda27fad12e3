// The board of letters, with the countdown. A letter keeps its place when it has gone.

import { countdown } from "/js/countdown.js";
import { h } from "/js/dom.js";
import { listed } from "/js/parts.js";

/** @import { AlphabetBoard } from "voicegame.games.alphabet.board" */

/** @param {AlphabetBoard} board */
export function letterBoard({ letters, free }) {
  /** @type {(letter: string, at: number) => unknown} */
  const tile = (letter, at) =>
    h("b", { "--turn": at / letters.length, "data-gone": !free.includes(letter) }, letter);
  return h(
    ".letter-board",
    h(".ringed", countdown(), h("img", { src: "/pictures/icon.svg", alt: "" })),
    h(
      ".letters",
      { role: "img", "aria-label": `Free letters: ${listed(free) || "none"}` },
      letters.map(tile),
    ),
  );
}
