// The pieces of CHAOS! that the stage and the phones share.

import { countdown } from "/js/countdown.js";
import { h } from "/js/dom.js";
import { icon } from "/js/icons.js";
import { avatar, colourOf, counted, fitted, named, phoneMark, unseen } from "/js/parts.js";

const WORD = [..."CHAOS!"];
// The colours have patterns of their own too, and words wherever they are counted.
const KINDS = { lavender: "letter", yellow: "action" };

export function face({ title, back, text }, tag = "div", props = {}, ...more) {
  return h(
    `${tag}.face`,
    { "data-back": back, "data-title": title, class: title.length === 1 && "letter", ...props },
    h("b", title),
    text && h("span", text),
    more,
  );
}

const back = (colour) => h("i.chaos-back", { "data-back": colour });

// Lay a table's cards along the word. What is left over is spare.
function spell({ table, missing }) {
  const spare = [...table];
  const take = (card) => spare.includes(card) && spare.splice(spare.indexOf(card), 1)[0];
  const slots = WORD.map((letter) => !missing.includes(letter) && (take(letter) || take("WILD")));
  return { slots, spare };
}

function word(place, aimedAt) {
  const { slots, spare } = spell(place);
  const aimedSlot = spare.includes(aimedAt) ? -1 : slots.indexOf(aimedAt);
  const slot = (card, at) =>
    h(
      "span.slot",
      { key: `${at} ${card}`, "data-card": card, class: at === aimedSlot && "aimed" },
      card === "WILD" && h("small", "WILD"),
      WORD[at],
    );
  const extra = (card, at) => h("b", { class: at === spare.indexOf(aimedAt) && "aimed" }, card);
  const either = place.wins_with.length > 1 && `Needs ${place.wins_with.join(" or ")}`;
  const needs = place.missing.length ? `${either || `Needs ${place.missing.join(", ")}`}.` : "Complete.";
  const label = `Table: ${place.table.join(", ") || "empty"}. ${needs}`;
  return [
    h(".word", { role: "img", "aria-label": label }, slots.map(slot)),
    (either || spare.length > 0) &&
      h("p.spare", { "aria-hidden": true }, either && h("strong", either), spare.length > 0 && ["Spare ", spare.map(extra)]),
  ];
}

export function place(view, seat) {
  const { board } = view;
  const [name, own] = [board.players[seat], board.places[seat]];
  const aimedAt = board.in_play.find(({ target }) => target === seat)?.target_card;
  const held = (colour) => h("span", back(colour), counted(own[colour], KINDS[colour]));
  return h(
    "li.place",
    { key: seat, "--colour": colourOf(seat), "aria-current": seat === (board.waiting_for ?? board.turn) },
    h(
      ".owner",
      avatar(name, seat),
      h("span.name", named(name)),
      own.computer ? icon("robot", "computer player") : phoneMark(view, seat),
      own.team && h("span.tag", `Team ${own.team}`),
      board.keeps_score && h("span.tag", counted(own.score, "pt")),
    ),
    word(own, aimedAt),
    own.hand
      ? h("p.spare", "Hand ", own.hand.map(({ title }) => h("b", title)))
      : h("p.held", unseen("Holds "), held("lavender"), held("yellow")),
  );
}

export function piles({ pile, top_back: top, discards, top_discard: discard }) {
  const empty = h("i.chaos-back.none");
  return h(
    ".piles",
    h(
      "figure",
      top ? back(top) : empty,
      h("figcaption", h("b", `${pile} to draw`), top && `Next: ${KINDS[top]}`),
    ),
    h(
      "figure",
      discard ? face({ ...discard, text: "" }) : empty,
      h("figcaption", h("b", `${discards} discarded`)),
    ),
  );
}

export const isPaused = ({ headline }) => headline === "Paused";

export function inPlay(board) {
  const { in_play: cards, phase, winning, headline } = board;
  if (!cards.length) return null;
  const played = ({ card, text }, at) =>
    face(card, "div", { key: text, "--under": cards.length - 1 - at });
  const call = winning ? "This wins, unless someone says NOT!" : "Say NOT! to stop it";
  const { text } = cards.at(-1);
  return h(
    ".in-play",
    h(".ringed", countdown(), cards.map(played)),
    h("div", h("p.doing", fitted(text), text), h("p.call", phase === "pause" && !isPaused(board) ? call : headline)),
  );
}

export const recent = (board, count) =>
  h(
    "ol.recent",
    { "aria-label": "Latest moves" },
    board.recent.slice(-count).map((text) => h("li", text)),
  );

export const isOver = ({ phase, winners }) => phase.endsWith("-over") && winners.length > 0;
export const winnersTitle = ({ phase }) => (phase === "hand-over" ? "This hand goes to" : undefined);
