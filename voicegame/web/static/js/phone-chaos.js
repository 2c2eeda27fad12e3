// CHAOS! on a player's phone: the hand, the moves and the NOT! button.

import { buttons, tapButton } from "./buttons.js";
import { faces, inPlay, isOver, piles, place, recent, winnersTitle } from "./chaos-table.js";
import { h } from "./dom.js";
import { winners } from "./ending.js";

export function chaosSeat(view) {
  const { board, seat, secret: hand } = view;
  const not = view.buttons.find(({ label }) => label === "NOT!");
  const others = board.players.map((_, at) => (seat + at) % board.players.length).slice(1);
  const headline = h("h2.headline", { "aria-live": "polite" }, board.headline);
  return h(
    "main.chaos",
    isOver(board) ? winners(board, winnersTitle(board)) : (inPlay(board) ?? [headline, recent(board, 1)]),
    not && tapButton(not, { class: ["not", board.phase === "pause" && "now"] }),
    h("p.refusal", { role: "alert" }, hand?.note),
    hand?.question && h("h2.question", hand.question),
    buttons(view.buttons.filter((button) => button !== not)),
    hand?.seen_title && h("section.seen", h("h2.eyebrow", hand.seen_title), faces(hand.seen, hand.seen_title)),
    hand && h("section.hand", h("h2.eyebrow", "Your hand"), faces(hand.cards, "Your hand")),
    h("ul.places", { "aria-label": "Tables" }, [seat, ...others].map((at) => place(view, at))),
    piles(board),
  );
}
