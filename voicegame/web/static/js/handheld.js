// What a player's phone and the judge's have in common.

import { cardInRing, standings } from "./chattabox.js";
import { h } from "./dom.js";
import { awards, winners } from "./ending.js";
import { GOODBYE } from "./link.js";
import { avatar, fitted, named } from "./parts.js";

export const turnedAway = ({ goodbye }) => [GOODBYE.wrongKey, GOODBYE.tooManyGuesses].includes(goodbye);

export function currentCard(board, ownSeat) {
  const playing = ["card", "deciding", "ruled"].includes(board.phase) && board.turn !== null;
  const own = board.phase === "card" && board.turn === ownSeat;
  const resting = { paused: "Paused", ready: "Get ready" }[board.phase] ?? "End of the round";
  return h(
    "section.current",
    { class: own && "own" },
    cardInRing(board),
    h(
      "div",
      h("p.eyebrow", `Round ${board.round} of ${board.rounds}`),
      h("h2", fitted(board.topic), board.topic),
      h("p.whose", own ? "Your turn!" : playing ? [named(board.players[board.turn]), "'s turn"] : resting),
    ),
  );
}

export function results(board) {
  const finisher = ({ name, seat, total, place }) =>
    h("li", h("span", place), avatar(name, seat), h("span.name", named(name)), h("b", total));
  return [winners(board), h("ol.standings", { "aria-label": "Final totals" }, standings(board).map(finisher)), awards(board)];
}
