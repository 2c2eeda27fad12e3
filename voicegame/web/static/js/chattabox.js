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

// The ruling stays up during the next player's card, so that it can still be challenged.
export const isEarlier = ({ ruling, players, turn }) => ruling.player !== players[turn];

function verdictOf({ verdict, suggestion, heard }) {
  const { sign, ruled, suggested } = VERDICTS[verdict];
  if (suggestion) return [icon(sign), suggested];
  return [icon(sign), heard || verdict !== "reject" ? ruled : "Missed"];
}

function rulingCard(board, penalty) {
  const { ruling, votes } = board;
  const { player, heard, verdict, reason } = ruling;
  const past = board.phase === "card" && board.letter && isEarlier(board);
  const tally = ([ayes, noes]) =>
    h("p.votes", h("span", icon("tick"), `${ayes} for`), h("span", icon("cross"), `${noes} against`));
  return h(
    ".ruling",
    { key: [player, heard, verdict], class: past && "past", "data-verdict": verdict },
    h("p.verdict", verdictOf(ruling)),
    h("p.who", named(player), heard && " said"),
    heard && h("p.answer", fitted(heard), h("q", named(heard))),
    h("p.reason", reason),
    votes && tally(votes),
    penalty && h("p.penalty", h("span.backs", h("i")), "Takes a card"),
  );
}

export function ruling(board, penalty) {
  const theirs = penalty?.player === board.ruling?.player ? penalty : null;
  return h(".rulings", { role: "status" }, board.ruling && rulingCard(board, theirs));
}

function holding(count, playing) {
  if (playing && !count) return h("b.last", "Last card!");
  const backs = range(Math.min(count, MOST_BACKS)).map(() => h("i"));
  return [h("span.backs", backs), h("b", count, unseen(count === 1 ? " card" : " cards"))];
}

export function hands(board, mark = () => null) {
  const seat = (name, at) =>
    h(
      "li.seat",
      { "--colour": colourOf(at), "aria-current": at === board.turn },
      avatar(name, at),
      h("span.holder", h("span.name", named(name)), mark(at)),
      h("span.holding", holding(board.hands[at], at === board.turn)),
      h("span.total", counted(board.totals[at], "pt")),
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
