// A word game on the stage: a turn, the break between rounds, and the ending.

import { countdown } from "/js/countdown.js";
import { h } from "/js/dom.js";
import { awards, confetti, winners } from "/js/ending.js";
import { icon } from "/js/icons.js";
import { avatar, fitted, named, phoneMark, range } from "/js/parts.js";
import { change } from "/js/session.js";
import { race } from "./race.js";
import { ruling } from "./ruling.js";
import { scorePad } from "./score-pad.js";
import { seatList } from "./seats.js";

const MOST_PIPS = 12;

export function progress({ round, rounds, phase }) {
  if (phase === "game-over") return "Final scores";
  const pip = (at) => h("i", { class: at + 1 < round ? "done" : at + 1 === round && "now" });
  return [`Round ${round} of ${rounds}`, rounds <= MOST_PIPS && h("span.pips", range(rounds).map(pip))];
}

export function main(look, state) {
  const { phase, pad, under_way: underWay } = state.view.board;
  if (phase === "game-over") return ending(look, state);
  const resting = phase === "round-over" || (phase === "ready" && !underWay);
  return resting && pad.length ? interval(look, state) : turn(look, state);
}

function whoseTurn({ players, turn, phase, under_way: underWay }) {
  if (turn === null) return null;
  const name = players[turn];
  return h(
    ".whose",
    { key: turn },
    h("p.eyebrow", phase !== "ready" ? "Playing" : underWay ? "Next to play" : "First to play"),
    h("p.player", fitted(name), avatar(name, turn), h("span", named(name))),
  );
}

function turn(look, { view, penalty }) {
  const { board } = view;
  const banner = { paused: "Paused", ready: "Get ready" }[board.phase];
  return h(
    "main.turn",
    h(".asking", h("div", h("p.eyebrow", "The topic"), h("h2.topic", fitted(board.topic), board.topic)), whoseTurn(board)),
    look.centrepiece(board),
    h(
      ".outcome",
      banner && h("p.banner", icon(board.phase === "paused" ? "pause" : "play"), banner),
      ruling(look, board, penalty),
    ),
    seatList(look.seats(board), board, (seat) => phoneMark(view, seat)),
  );
}

function interval(look, { view: { board } }) {
  const over = board.phase === "round-over";
  return h(
    "main.interval",
    h(
      ".heading",
      h("h2", fitted(board.topic), h("span.eyebrow", over ? `End of round ${board.round}` : "Next topic"), " ", board.topic),
      h(".timer", countdown()),
    ),
    scorePad(look, board),
  );
}

function ending(look, { view: { board }, showPad }) {
  const tab = (label, pad) =>
    h("button.button", { "aria-pressed": pad === Boolean(showPad), onclick: () => change({ showPad: pad }) }, label);
  return h(
    "main.ending",
    { class: showPad && "with-pad" },
    confetti(),
    h(".podium", winners(board), awards(board)),
    h("section.story", h(".tabs", tab("The race", false), tab("Score pad", true), !showPad && h("p", look.scoring.race)), showPad ? scorePad(look, board) : race(look, board)),
  );
}
