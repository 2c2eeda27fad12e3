// Alphabet in the browser.

import { h } from "/js/dom.js";
import { icon } from "/js/icons.js";
import { wordPages } from "/word-games/pages.js";
import { letterBoard } from "./letters.js";

/** @import { AlphabetBoard } from "voicegame.games.alphabet.board" */
/** @import { Look } from "/word-games/pages.js" */

/** @type {Look<AlphabetBoard>} */
const look = {
  centrepiece: letterBoard,
  seats: ({ out }) => ({
    label: "Players",
    unit: "win",
    standing: (seat) =>
      out.includes(seat) ? h("b", icon("cross"), " Out") : h("b.still-in", icon("tick"), " In"),
    sitsOut: (seat) => out.includes(seat),
  }),
  asked: ({ free }) => free.join(", "),
  penalty: "Out of this round",
  scoring: {
    lowestWins: false,
    rule: "Most rounds won",
    race: "Rounds won so far. Most on top.",
    wonRound: (won) => won > 0,
  },
  usualTopics: ["Easy ones", "Drawn from those that a young child knows"],
};

export default wordPages(look);
