// The judge's phone: what was heard, the host's suggestion, and big buttons.

import { GAMES } from "/games.js";
import { buttons, listenForKeys } from "./buttons.js";
import { captions } from "./captions.js";
import { h } from "./dom.js";
import { turnedAway, warnings } from "./parts.js";
import { start } from "./session.js";
import { settings } from "./settings.js";
import { setupForm } from "./setup.js";
import { rulesSheet } from "./sheet.js";

function main(state) {
  const { view } = state;
  if (!view) {
    const help = "On the stage, open Settings and scan the judge's code. The terminal prints its address too.";
    return h("main.door", turnedAway(state) && [h("h2", "This page is the judge's"), h("p", help)]);
  }
  const { board } = view;
  if (board.kind === "lobby") {
    return h("main.lobby", setupForm(view) ?? h("h2", board.question || "Waiting for the host"), buttons(view.buttons));
  }
  return GAMES[board.kind].judge(state);
}

listenForKeys();
start("judge", (state) => [
  h("header", h("h1.name", "The judge"), state.view && [rulesSheet(state.view), settings(state.view)], captions(state)),
  warnings(state),
  main(state),
]);
