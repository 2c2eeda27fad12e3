// The judge's phone: what was heard, the host's suggestion, and big buttons.

import { buttons, listenForKeys, tapButton } from "./buttons.js";
import { captions } from "./captions.js";
import { inPlay, isOver, place, winnersTitle } from "./chaos-table.js";
import { hands, isEarlier, ruling } from "./chattabox.js";
import { h } from "./dom.js";
import { winners } from "./ending.js";
import { currentCard, results, turnedAway } from "./handheld.js";
import { warnings } from "./parts.js";
import { start } from "./session.js";
import { settings } from "./settings.js";
import { setupForm } from "./setup.js";

// These four keep their places even when they are not on offer, so nothing moves under a thumb.
const BENCH = [
  { command: "allow", label: "Allow", tone: "yes" },
  { command: "disallow", label: "Disallow", tone: "no" },
  { command: "undo", label: "Undo" },
  { command: "pause", or: "continue", label: "Pause" },
];

// Once the host has ruled, the opposite of the ruling on show is another way to undo it.
function overruling({ board, buttons: offered }) {
  const undo = offered.find(({ command }) => command === "undo");
  if (!undo || !board.ruling || (board.phase !== "ruled" && !isEarlier(board))) return [];
  return [{ ...BENCH[board.ruling.verdict === "reject" ? 0 : 1], token: undo.token }];
}

function bench(view) {
  const offered = view.buttons;
  const choices = [...offered, ...overruling(view)];
  const places = BENCH.map((place) => choices.find(({ command }) => [place.command, place.or].includes(command)) ?? place);
  return h(
    ".bench",
    buttons(offered.filter((button) => !places.includes(button))),
    places.map((button, at) => tapButton(button, { key: at })),
  );
}

function main(state) {
  const { view } = state;
  if (!view) {
    const help = "On the stage, open Settings and scan the judge's code. The terminal prints its address too.";
    return h("main.door", turnedAway(state) && [h("h2", "This page is the judge's"), h("p", help)]);
  }
  const { board } = view;
  if (board.kind === "lobby") {
    return h("main.lobby", setupForm(view) ?? h("h2", board.question || "Waiting for the host"), buttons(view.buttons));
  }
  if (board.kind === "chaos") {
    return h(
      "main.chaos",
      isOver(board) ? winners(board, winnersTitle(board)) : h("h2.headline", board.headline),
      buttons(view.buttons),
      inPlay(board),
      h("ul.places", board.players.map((_, seat) => place(view, seat))),
    );
  }
  if (board.phase === "game-over") return h("main.over", buttons(view.buttons), results(board));
  return h("main.judging", currentCard(board), ruling(board, state.penalty), hands(board), bench(view));
}

listenForKeys();
start("judge", (state) => [
  h("header", h("h1.name", "The judge"), state.view && settings(state.view), captions(state)),
  warnings(state),
  main(state),
]);
