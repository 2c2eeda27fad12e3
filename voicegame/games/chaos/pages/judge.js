// CHAOS! on the judge's phone, which sees no hand.

import { buttons } from "/js/buttons.js";
import { h } from "/js/dom.js";
import { winners } from "/js/ending.js";
import { inPlay, isOver, place, winnersTitle } from "./table.js";

export function judging(view) {
  const { board } = view;
  return h(
    "main.chaos",
    isOver(board) ? winners(board, winnersTitle(board)) : h("h2.headline", board.headline),
    buttons(view.buttons),
    inPlay(board),
    h("ul.places", board.players.map((_, seat) => place(view, seat))),
  );
}
