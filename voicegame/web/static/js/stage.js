// The page for a TV or a laptop.

import { GAMES } from "/games.js";
import { buttons, listenForKeys } from "./buttons.js";
import { captions } from "./captions.js";
import { h } from "./dom.js";
import { logo, range, warnings } from "./parts.js";
import { start } from "./session.js";
import { settings } from "./settings.js";
import { rulesSheet } from "./sheet.js";
import * as lobby from "./stage-lobby.js";

function joinReminder({ board, join }) {
  if (!join || join.hint || board.kind === "lobby") return null;
  const where = `${join.site.replace("http://", "")}/join`;
  return h(".reminder", h("p", where, h("b", join.code)), h("img.qr", { src: join.qr, alt: "QR code to join" }));
}

function draw(state) {
  const { view } = state;
  if (!view) return [h("header", logo()), warnings(state), h("main")];
  const game = GAMES[view.board.kind];
  return [
    h("header", logo(view.title), h(".progress", game?.progress(view.board)), joinReminder(view), rulesSheet(view), settings(view)),
    warnings(state),
    game ? game.stage(state) : lobby.main(state),
    h(
      "footer",
      h(".meter", { "aria-hidden": true }, range(5).map(() => h("i"))),
      captions(state),
      buttons(view.buttons),
    ),
  ];
}

// Browsers grant this only on the host's own machine, and take it back when the tab is hidden.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
listenForKeys();
start("stage", draw);
