// The pages of a word game, given the few things in which one differs from another.

import { fields } from "./fields.js";
import { judging, seat } from "./handheld.js";
import { main, progress } from "./stage.js";

/** @import { Pages } from "voicegame/pages" */
/** @import { WordBoard } from "voicegame.word_games.board" */
/** @import { Seats } from "./seats.js" */

/**
 * @template B
 * @typedef {object} Look
 * @property {(board: B) => unknown} centrepiece what to answer on, with the countdown
 * @property {(board: B) => Seats} seats how everyone stands
 * @property {(board: B) => string | null} asked for a screen reader; null until it may be known
 * @property {unknown} penalty what a miss costs, shown under the ruling
 * @property {Scoring} scoring
 * @property {[string, string]} usualTopics the form's label and detail for choosing none
 */

/**
 * @typedef {object} Scoring
 * @property {boolean} lowestWins
 * @property {string} rule for the score pad's corner
 * @property {string} race what the chart shows
 * @property {(score: number) => boolean} wonRound
 */

/**
 * @template {WordBoard} B
 * @param {Look<B>} look
 * @returns {Pages<B>}
 */
export const wordPages = (look) => ({
  stage: (state) => main(look, state),
  progress,
  phone: (state) => seat(look, state),
  judge: (state) => judging(look, state),
  fields: (form) => fields(look, form),
  // The line that names a letter waits for its card to turn, or readers would get a head start.
  hidesCaptions: (board) => board.phase === "card" && look.asked(board) === null,
});
