// A row for each topic and a column for each player.

import { h } from "/js/dom.js";
import { icon } from "/js/icons.js";
import { avatar, named } from "/js/parts.js";
import { measured } from "/js/names.js";

// Nobody can scroll a TV, so a long game's first rounds share a row.
const MOST_ROWS = 10;

function rowsThatFit({ pad, players }) {
  if (pad.length <= MOST_ROWS) return pad;
  const early = pad.slice(0, 1 - MOST_ROWS);
  const scores = players.map((_, seat) => early.reduce((sum, row) => sum + row.scores[seat], 0));
  return [{ title: `Rounds 1 to ${early.length}`, scores }, ...pad.slice(early.length)];
}

// Best first. Equal totals share a place.
export function standings({ scoring }, { players, totals }) {
  const order = scoring.lowestWins ? 1 : -1;
  const place = (total) => 1 + totals.filter((other) => order * other < order * total).length;
  return players
    .map((name, seat) => ({ name, seat, total: totals[seat], place: place(totals[seat]) }))
    .sort((a, b) => a.place - b.place);
}

export function scorePad(look, board) {
  const { players, totals } = board;
  const best = standings(look, board)[0].total;
  const heading = (name, seat) =>
    h("th", { scope: "col" }, avatar(name, seat), h("span.name", named(name)));
  const score = (points) => h("td", h("span", { class: look.scoring.wonRound(points) && "out" }, points));
  const total = (sum) => h("td", sum === best && icon("crown", "best"), sum);
  const row = ({ title, scores }) => h("tr", h("th", { scope: "row" }, h("span", measured(title), title)), scores.map(score));
  return h(
    "table.pad",
    { "aria-label": "Score pad", "--players": players.length, "data-crowded": players.length > 6 },
    h("thead", h("tr", h("th", { scope: "col" }, look.scoring.rule), players.map(heading))),
    h("tbody", rowsThatFit(board).map(row)),
    h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), totals.map(total))),
  );
}
