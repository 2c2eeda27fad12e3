// The page for a TV or a laptop.

import { buttons, listenForKeys } from "./buttons.js";
import { captions } from "./captions.js";
import { h } from "./dom.js";
import { logo, range, warnings } from "./parts.js";
import { start } from "./session.js";
import { settings } from "./settings.js";
import * as chaos from "./stage-chaos.js";
import * as chattabox from "./stage-chattabox.js";
import * as lobby from "./stage-lobby.js";

const SCENES = { lobby, chattabox, chaos };

function joinReminder({ board, join }) {
  if (!join || join.hint || board.kind === "lobby") return null;
  const where = `${join.site.replace("http://", "")}/join`;
  return h(".reminder", h("p", where, h("b", join.code)), h("img.qr", { src: join.qr, alt: "QR code to join" }));
}

function draw(state) {
  const { view } = state;
  if (!view) return [h("header", logo()), warnings(state), h("main")];
  const scene = SCENES[view.board.kind];
  return [
    h("header", logo(view.board.kind), h(".progress", scene.progress?.(view.board)), joinReminder(view), settings(view)),
    warnings(state),
    scene.main(state),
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
