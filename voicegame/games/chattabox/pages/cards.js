// The card that is turned, and the cards that everyone has left.

import { countdown } from "/js/countdown.js";
import { h } from "/js/dom.js";
import { range, unseen } from "/js/parts.js";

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

function holding(count, playing) {
  if (playing && !count) return h("b.last", "Last card!");
  const backs = range(Math.min(count, MOST_BACKS)).map(() => h("i"));
  return [h("span.backs", backs), h("b", count, unseen(count === 1 ? " card" : " cards"))];
}

const isDealt = ({ hands, under_way: underWay }) => underWay || hands.some(Boolean);

export const hands = (board) => ({
  label: "Hands",
  unit: "pt",
  standing: (seat) => isDealt(board) && holding(board.hands[seat], seat === board.turn),
});
