// CHAOS! on a player's phone: the hand, the moves and the NOT! button.

import { buttons, tapping } from "/js/buttons.js";
import { face, inPlay, isOver, isPaused, piles, place, recent, winnersTitle } from "./table.js";
import { h } from "/js/dom.js";
import { winners } from "/js/ending.js";
import { unseen } from "/js/parts.js";
import { notButton } from "./not.js";

const sameCards = (some, others) => {
  const names = (cards) => cards.map(({ name }) => name).sort().join();
  return names(some) === names(others);
};

// A card that can be used is its own button, and says what a tap will do.
function cards(title, faces, { buttonFor = () => null, numbered } = {}) {
  const card = (one, at) => {
    const button = buttonFor(one);
    const number = numbered && h("span.badge", at + 1);
    if (!button) return h("li", face(one));
    const asksMore = button.label === one.name && button.command !== "not";
    const use = h("em", asksMore ? ["Play", unseen(` ${one.name}`), "…"] : button.command === "not" ? "Cancel it" : button.label);
    return h("li", face(one, "button", tapping(button), number, use));
  };
  return h("section.cards", { key: title }, h("h2.eyebrow", title), h("ul.faces-up", faces.map(card)));
}

function glimpse({ seen_title: title, seen }) {
  const names = seen.map(({ name, title }) => h("b", title.length === 1 ? title : name));
  return h("p.seen.spare", h("span", `${title}:`), seen.length ? names : "no cards");
}

function happening(board, seat) {
  if (isOver(board)) return winners(board, winnersTitle(board));
  const own = board.waiting_for === seat && board.phase === "turn" && !isPaused(board);
  const headline = h("h2.headline", own ? "Your turn!" : board.headline);
  return h(".happening", { class: own && "own" }, inPlay(board) ?? h("div", headline, recent(board, 1)));
}

export function chaosSeat(view) {
  const { board, seat, secret: hand, buttons: offered } = view;
  const saying = (words) => offered.find(({ command }) => command === words);
  const not = saying("not");
  // Part-way through a move, a button called "H" is an answer and no longer the card in the hand.
  const buttonFor = ({ name }) =>
    saying("back") ? null : (saying(name) ?? (name === "NOT!" ? (not ?? saying("not-table")) : null));
  const { cards: held = [], numbered = [] } = (!isOver(board) && hand) || {};
  const usable = numbered.length ? numbered : held;
  const rest = offered.filter((button) => button !== not && !usable.map(buttonFor).includes(button));
  const others = board.players.map((_, at) => (seat + at) % board.players.length).slice(1);
  return h(
    "main.chaos",
    h("div", { "aria-live": "polite" }, happening(board, seat)),
    h("ul.places.own", { "aria-label": "Your table" }, place(view, seat)),
    h("p.refusal", { role: "alert" }, hand?.note),
    hand?.seen_title && glimpse(hand),
    numbered.length > 0 && cards("Choose one", numbered, { buttonFor, numbered }),
    !sameCards(held, numbered) && cards("Your hand", held, usable === held ? { buttonFor } : {}),
    h("ul.places", { "aria-label": "Other tables" }, others.map((at) => place(view, at))),
    piles(board),
    h(
      ".dock",
      { class: saying("back") && "choices-open" },
      h("p.question", { role: "status" }, hand?.question),
      buttons(rest),
      not && notButton(not, board),
    ),
  );
}
