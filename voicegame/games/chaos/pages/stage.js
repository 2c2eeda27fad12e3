// CHAOS! on the stage: the players sit clockwise around the piles and the card being played.

import { inPlay, isOver, piles, place, recent, winnersTitle } from "./table.js";
import { h } from "/js/dom.js";
import { confetti, winners } from "/js/ending.js";
import { fitted, range } from "/js/parts.js";

export function progress(board) {
  const notes = [board.keeps_score && `Hand ${board.hand_number}`, board.open_hands && "Open hands"];
  return [...notes, ...board.variants].filter(Boolean).join(" · ");
}

function middle(board) {
  if (isOver(board)) return winners(board, winnersTitle(board));
  return inPlay(board) ?? [h("h2.headline", fitted(board.headline), board.headline), recent(board, 4)];
}

export function main({ view }) {
  const { board } = view;
  const seats = range(board.players.length);
  const half = Math.ceil(seats.length / 2);
  const side = (name, some) => h(`ul.side.${name}`, some.map((seat) => place(view, seat)));
  return h(
    "main.chaos",
    { "data-rows": half },
    isOver(board) && confetti(),
    h(".middle", h(".action", { "aria-live": "polite" }, middle(board)), piles(board)),
    side("left", seats.slice(0, half)),
    side("right", seats.slice(half)),
  );
}
