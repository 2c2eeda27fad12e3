// Everyone's name and total, with whatever their game says about how they stand.

import { h } from "/js/dom.js";
import { avatar, colourOf, counted, named } from "/js/parts.js";

/** @import { WordBoard } from "voicegame.word_games.board" */

/**
 * @typedef {object} Seats
 * @property {string} label the list's name, for a screen reader
 * @property {string} unit what a total counts
 * @property {(seat: number) => unknown} standing
 * @property {(seat: number) => boolean} [sitsOut]
 */

/**
 * @param {Seats} seats
 * @param {WordBoard} board
 * @param {(seat: number) => unknown} [mark] the mark of that seat's phone
 */
export function seatList({ label, unit, standing, sitsOut }, board, mark) {
  /** @type {(name: string, at: number) => unknown} */
  const seat = (name, at) =>
    h(
      "li.seat",
      { "--colour": colourOf(at), "aria-current": at === board.turn, "data-out": sitsOut?.(at) },
      avatar(name, at),
      h("span.holder", h("span.name", named(name)), mark?.(at)),
      h("span.holding", standing(at)),
      h("span.total", counted(board.totals[at], unit)),
    );
  return h(
    "ol.hands",
    { "aria-label": label, "data-crowded": board.players.length > 4 },
    board.players.map(seat),
  );
}
