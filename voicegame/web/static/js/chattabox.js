// The pieces of Chattabox that the stage and the phones share.

import { countdown } from "./countdown.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { avatar, colourOf, counted, fitted, named, range, unseen } from "./parts.js";

const VERDICTS = {
  accept: { sign: "tick", ruled: "Allowed", suggested: "Suggests: allow" },
  reject: { sign: "cross", ruled: "Not allowed", suggested: "Suggests: disallow" },
  unsure: { sign: "query", ruled: "Not sure", suggested: "The host is not sure" },
};
const MISSES = { timeout: "Out of time", wrong: "No good answer", pass: "Passed" };
const MOST_BACKS = 7;

const isDouble = (letter) => letter === "M" || letter === "W";
export const spokenLetter = (letter) => (isDouble(letter) ? "M or W" : letter);

export function cardInRing({ letter, card_number: number, phase }) {
  // While the game is paused the card is hidden, or a pause would be time to think.
  const up = letter && phase !== "paused";
  const label = up ? `The letter ${spokenLetter(letter)}` : "A card, face down";
  const shown = isDouble(letter) ? "M/W" : letter;
  return h(
    ".ringed",
    countdown(),
    h(
      ".turning",
      { key: up ? number : "down", class: up && "up", role: "img", "aria-label": label },
      h(".card.back", h("img", { src: "/pictures/icon.svg", alt: "" })),
      up &&
        h(
          ".card.front",
          { class: isDouble(letter) && "double" },
          h("small", shown),
          h("b", shown),
          h("small", shown),
        ),
    ),
  );
}

export function ruling({ ruling, votes }, penalty) {
  const verdict = ruling && VERDICTS[ruling.verdict];
  return h(
    ".rulings",
    { role: "status" },
    ruling &&
      h(
        ".ruling",
        { key: ruling.heard + ruling.verdict, "data-verdict": ruling.verdict },
        h("p.verdict", icon(verdict.sign), ruling.suggestion ? verdict.suggested : verdict.ruled),
        ruling.heard && h("p.who", named(ruling.player), " said"),
        ruling.heard && h("p.answer", fitted(ruling.heard), h("q", named(ruling.heard))),
        h("p.reason", ruling.reason),
        votes &&
          h(
            "p.votes",
            h("span", icon("tick"), `${votes[0]} for`),
            h("span", icon("cross"), `${votes[1]} against`),
          ),
      ),
    penalty &&
      h(
        "p.penalty",
        icon(penalty.reason === "timeout" ? "clock" : "cross"),
        h("span", h("b", `${MISSES[penalty.reason]}. `), named(penalty.player), " takes a card."),
      ),
  );
}

export function hands(board, mark = () => null) {
  const seat = (name, at) =>
    h(
      "li.seat",
      { "--colour": colourOf(at), "aria-current": at === board.turn },
      avatar(name, at),
      h("span.name", named(name)),
      h(
        "span.holding",
        h(
          "span.backs",
          { "aria-hidden": true },
          range(Math.min(board.hands[at], MOST_BACKS)).map(() => h("i")),
        ),
        h("b", board.hands[at], unseen(board.hands[at] === 1 ? " card" : " cards")),
      ),
      h("span.total", mark(at), counted(board.totals[at], "pt")),
    );
  return h(
    "ol.hands",
    { "aria-label": "Hands", "data-crowded": board.players.length > 4 },
    board.players.map(seat),
  );
}

// Lowest first. Equal totals share a place.
export function standings({ players, totals }) {
  const place = (total) => 1 + totals.filter((other) => other < total).length;
  return players
    .map((name, seat) => ({ name, seat, total: totals[seat], place: place(totals[seat]) }))
    .sort((a, b) => a.total - b.total);
}
