// What was heard and how it was ruled, on the stage and the phones.

import { h } from "/js/dom.js";
import { icon } from "/js/icons.js";
import { fitted, named } from "/js/parts.js";

const VERDICTS = {
  accept: { sign: "tick", ruled: "Allowed", suggested: "Suggests: allow" },
  reject: { sign: "cross", ruled: "Not allowed", suggested: "Suggests: disallow" },
  unsure: { sign: "query", ruled: "Not sure", suggested: "The host is not sure" },
};

// The ruling stays up during the next player's card, so that it can still be challenged.
export const isEarlier = ({ ruling, players, turn }) => ruling.player !== players[turn];

function verdictOf({ verdict, suggestion, heard }) {
  const { sign, ruled, suggested } = VERDICTS[verdict];
  if (suggestion) return [icon(sign), suggested];
  return [icon(sign), heard || verdict !== "reject" ? ruled : "Missed"];
}

function rulingCard(look, board, penalty) {
  const { ruling, votes } = board;
  const { player, heard, verdict, reason } = ruling;
  const past = board.phase === "card" && look.asked(board) && isEarlier(board);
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
    penalty && h("p.penalty", look.penalty),
  );
}

export function ruling(look, board, penalty) {
  const theirs = penalty?.player === board.ruling?.player ? penalty : null;
  return h(".rulings", { role: "status" }, board.ruling && rulingCard(look, board, theirs));
}
