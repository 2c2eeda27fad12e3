// CHAOS! in the browser.

import { fields } from "./fields.js";
import { judging } from "./judge.js";
import { chaosSeat } from "./phone.js";
import { main, progress } from "./stage.js";

/** @import { Pages } from "voicegame/pages" */
/** @import { ChaosBoard, ChaosHand } from "voicegame.games.chaos.board" */

/** @type {Pages<ChaosBoard, ChaosHand>} */
const pages = {
  stage: main,
  progress,
  phone: ({ view }) => chaosSeat(view),
  judge: ({ view }) => judging(view),
  fields,
};

export default pages;
