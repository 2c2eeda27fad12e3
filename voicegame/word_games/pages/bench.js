// The judge's big buttons.

import { buttons, tapButton } from "/js/buttons.js";
import { h } from "/js/dom.js";
import { isEarlier } from "./ruling.js";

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
  return [{ ...BENCH[board.ruling.verdict === "reject" ? 0 : 1], token: undo.token, id: `${undo.id} opposite`, subject: undo.subject }];
}

export function bench(view) {
  const offered = view.buttons;
  const choices = [...offered, ...overruling(view)];
  const places = BENCH.map((place) => choices.find(({ command }) => [place.command, place.or].includes(command)) ?? place);
  return h(
    ".bench",
    buttons(offered.filter((button) => !places.includes(button))),
    places.map((button, at) => tapButton(button, { key: at })),
  );
}
