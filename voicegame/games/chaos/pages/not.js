// The NOT! button, with what it would cancel. It is docked, so a scrolled phone shows both.

import { tapButton } from "/js/buttons.js";
import { countdown } from "/js/countdown.js";
import { h } from "/js/dom.js";

/** @import { ChaosBoard } from "voicegame.games.chaos.board" */
/** @import { ShownButton } from "voicegame.web.shown" */

/**
 * @param {ShownButton} button
 * @param {ChaosBoard} board
 */
export const notButton = (button, { in_play: inPlay, winning }) =>
  h(
    ".cancelling",
    h(
      "p",
      h(".timer", countdown()),
      h("span", { id: "cancels" }, inPlay.at(-1)?.text, winning && h("b", " This wins!")),
    ),
    tapButton(button, { class: "not", "aria-describedby": "cancels" }),
  );
