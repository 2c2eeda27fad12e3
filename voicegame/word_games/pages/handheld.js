// A word game on a player's phone and on the judge's.

import { buttons } from "/js/buttons.js";
import { h } from "/js/dom.js";
import { awards, winners } from "/js/ending.js";
import { avatar, fitted, named } from "/js/parts.js";
import { answerBox } from "./answer-box.js";
import { bench } from "./bench.js";
import { ruling } from "./ruling.js";
import { standings } from "./score-pad.js";
import { seatList } from "./seats.js";

function currentCard(look, board, ownSeat) {
  const playing = ["card", "deciding", "ruled"].includes(board.phase) && board.turn !== null;
  const own = board.phase === "card" && board.turn === ownSeat;
  const resting = { paused: "Paused", ready: "Get ready" }[board.phase] ?? "End of the round";
  return h(
    "section.current",
    { class: own && "own" },
    look.centrepiece(board),
    h(
      "div",
      h("p.eyebrow", `Round ${board.round} of ${board.rounds}`),
      h("h2", fitted(board.topic), board.topic),
      h("p.whose", own ? "Your turn!" : playing ? [named(board.players[board.turn]), "'s turn"] : resting),
    ),
  );
}

function results(look, board) {
  const finisher = ({ name, seat, total, place }) =>
    h("li", h("span", place), avatar(name, seat), h("span.name", named(name)), h("b", total));
  return [winners(board), h("ol.standings", { "aria-label": "Final totals" }, standings(look, board).map(finisher)), awards(board)];
}

export function seat(look, { view, penalty }) {
  const { board, seat, buttons: offered } = view;
  if (board.phase === "game-over") return h("main.over", results(look, board), buttons(offered));
  const own = board.phase === "card" && board.turn === seat && look.asked(board);
  return h(
    "main.playing",
    currentCard(look, board, seat),
    h("p.unseen", { "aria-live": "assertive" }, own && `Your turn: ${own}`),
    answerBox(view),
    ruling(look, board, penalty),
    seatList(look.seats(board), board),
    h(".dock", buttons(offered.filter(({ kind }) => kind !== "text"))),
  );
}

export function judging(look, { view, penalty }) {
  const { board } = view;
  if (board.phase === "game-over") return h("main.over", buttons(view.buttons), results(look, board));
  return h("main.judging", currentCard(look, board), ruling(look, board, penalty), seatList(look.seats(board), board), bench(view));
}
