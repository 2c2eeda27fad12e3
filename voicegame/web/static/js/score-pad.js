// A row for each topic and a column for each player.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { avatar, named } from "./parts.js";

// Nobody can scroll a TV, so a long game's first rounds share a row.
const MOST_ROWS = 10;

function rowsThatFit({ pad, players }) {
  if (pad.length <= MOST_ROWS) return pad;
  const early = pad.slice(0, 1 - MOST_ROWS);
  const scores = players.map((_, seat) => early.reduce((sum, row) => sum + row.scores[seat], 0));
  return [{ title: `Rounds 1 to ${early.length}`, scores }, ...pad.slice(early.length)];
}

export function scorePad(board) {
  const { players, totals } = board;
  const lowest = Math.min(...totals);
  const heading = (name, seat) =>
    h("th", { scope: "col" }, avatar(name, seat), h("span.name", named(name)));
  const score = (cards) => h("td", h("span", { class: cards === 0 && "out" }, cards));
  const total = (sum) => h("td", sum === lowest && icon("crown", "lowest"), sum);
  const row = ({ title, scores }) => h("tr", h("th", { scope: "row" }, title), scores.map(score));
  return h(
    "table.pad",
    { "aria-label": "Score pad", "--players": players.length, "data-crowded": players.length > 6 },
    h("thead", h("tr", h("th", { scope: "col" }, "Lowest total wins"), players.map(heading))),
    h("tbody", rowsThatFit(board).map(row)),
    h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), totals.map(total))),
  );
}
