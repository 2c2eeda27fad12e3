// Chattabox on the stage: a turn, the break between rounds, and the ending.

import { cardInRing, hands, ruling } from "./chattabox.js";
import { h } from "./dom.js";
import { awards, confetti, winners } from "./ending.js";
import { icon } from "./icons.js";
import { avatar, fitted, named, phoneMark, range } from "./parts.js";
import { race } from "./race.js";
import { scorePad } from "./score-pad.js";
import { change } from "./session.js";

const MOST_PIPS = 12;

export function progress({ round, rounds, phase }) {
  if (phase === "game-over") return "Final scores";
  const pip = (at) => h("i", { class: at + 1 < round ? "done" : at + 1 === round && "now" });
  return [`Round ${round} of ${rounds}`, rounds <= MOST_PIPS && h("span.pips", range(rounds).map(pip))];
}

export function main(state) {
  const { phase, pad } = state.view.board;
  if (phase === "game-over") return ending(state);
  const resting = phase === "round-over" || phase === "ready";
  return resting && pad.length ? interval(state) : turn(state);
}

function whoseTurn({ players, turn, phase }) {
  if (turn === null) return null;
  const name = players[turn];
  return h(
    ".whose",
    { key: turn },
    h("p.eyebrow", phase === "ready" ? "First to play" : "Playing"),
    h("p.player", fitted(name), avatar(name, turn), h("span", named(name))),
  );
}

function turn({ view, penalty }) {
  const { board } = view;
  const banner = { paused: "Paused", ready: "Get ready" }[board.phase];
  return h(
    "main.turn",
    h(".asking", h("div", h("p.eyebrow", "The topic"), h("h2.topic", fitted(board.topic), board.topic)), whoseTurn(board)),
    cardInRing(board),
    h(
      ".outcome",
      banner && h("p.banner", icon(board.phase === "paused" ? "pause" : "play"), banner),
      ruling(board, penalty),
    ),
    hands(board, (seat) => phoneMark(view, seat)),
  );
}

function interval({ view: { board } }) {
  const over = board.phase === "round-over";
  return h(
    "main.interval",
    h("h2", h("span.eyebrow", over ? `End of round ${board.round}` : "Next topic"), " ", board.topic),
    scorePad(board),
  );
}

function ending({ view: { board }, showPad }) {
  const tab = (label, pad) =>
    h("button.button", { "aria-pressed": pad === Boolean(showPad), onclick: () => change({ showPad: pad }) }, label);
  return h(
    "main.ending",
    { class: showPad && "with-pad" },
    confetti(),
    h(".podium", winners(board), awards(board)),
    h("section.story", h(".tabs", tab("The race", false), tab("Score pad", true), !showPad && h("p", "Points so far. Fewest on top.")), showPad ? scorePad(board) : race(board)),
  );
}
