// A player's box. It stays between turns, so that their keyboard is already up when the clock
// starts, and what is half typed lasts through a challenge or a pause, until the turn is over.

import { onHost } from "/js/host.js";
import { typing } from "/js/session.js";
import { emptyTextBox, textBox, typedText } from "/js/text-box.js";

/** @import { ViewOf } from "voicegame/pages" */
/** @import { ShownButton } from "voicegame.web.shown" */
/** @import { WordBoard } from "voicegame.word_games.board" */

let answering = false;
/** @type {ShownButton | undefined} */
let offered;

// An answer that has been begun holds the new clock too, when the question is asked again.
onHost("clock", ({ clock }) => {
  if (clock.running && !clock.typing && typedText()) typing(offered);
});

/** @param {ViewOf<WordBoard>} view */
function turnIsOver({ board, seat, name }) {
  if (board.phase === "card") return board.turn !== seat;
  if (board.phase === "ruled") return board.ruling?.player.toLowerCase() === name?.toLowerCase();
  return board.phase === "round-over";
}

/** @param {ViewOf<WordBoard>} view */
export function answerBox(view) {
  offered = view.buttons.find(({ kind }) => kind === "text");
  if (answering && turnIsOver(view)) emptyTextBox();
  answering = Boolean(offered) || (answering && !turnIsOver(view));
  return textBox(offered, "Type your answer");
}
