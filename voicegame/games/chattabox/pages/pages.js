// Chattabox in the browser.

import { h } from "/js/dom.js";
import { wordPages } from "/word-games/pages.js";
import { cardInRing, hands, spokenLetter } from "./cards.js";

/** @import { ChattaboxBoard } from "voicegame.games.chattabox.board" */
/** @import { Look } from "/word-games/pages.js" */

/** @type {Look<ChattaboxBoard>} */
const look = {
  centrepiece: cardInRing,
  seats: hands,
  asked: ({ letter }) => letter && spokenLetter(letter),
  penalty: [h("span.backs", h("i")), "Takes a card"],
  scoring: {
    lowestWins: true,
    rule: "Lowest total wins",
    race: "Points so far. Fewest on top.",
    wonRound: (cardsLeft) => cardsLeft === 0,
  },
  usualTopics: ["The usual ten", "The youngest player invents the last"],
};

export default wordPages(look);
