// A dialog over the page. No clock may run unseen behind one, so the judge's pauses the game, and
// anyone else's closes when they have something to hurry over.

import { h } from "./dom.js";
import { onHost } from "./host.js";
import { icon } from "./icons.js";
import { send, state } from "./session.js";

/** @import { View } from "voicegame.web.shown" */

/** @type {"wanted" | "asked" | "granted" | null} The pause that the open sheet is behind. */
let pause = null;
let kind = "";

const view = () => /** @type {View | null} */ (state.view);
const openSheet = () => document.querySelector(/** @type {"dialog"} */ ("dialog[open]"));

/** @param {string} wanted */
const offered = (wanted) => view()?.buttons.find(({ command }) => command === wanted);

/** @param {string} wanted */
function press(wanted) {
  const token = offered(wanted)?.token;
  if (token) send({ type: "tap", token });
  return Boolean(token);
}

// The Pause button may be resting, and a clock may start while the tap is on its way.
function followThePause() {
  if (pause === "wanted" && press("pause")) pause = "asked";
  else if (pause === "asked" && offered("continue") && !offered("pause")) pause = "granted";
}

/** Closes it and leaves the game paused. */
function dismissSheet() {
  pause = null;
  openSheet()?.close();
}

onHost("clock", ({ clock }) => {
  const shown = view();
  if (!clock.running || !shown || !openSheet() || pause === "wanted" || pause === "asked") return;
  const hurried = shown.buttons.some(({ kind, tone }) => kind === "text" || tone === "no");
  if (hurried || document.documentElement.matches(".stage")) dismissSheet();
});

onHost("view", ({ board }) => {
  if (board.kind !== kind) dismissSheet();
  kind = board.kind;
  followThePause();
});

/** @param {Event} event */
function onclose({ target }) {
  for (const part of /** @type {Element} */ (target).querySelectorAll("details")) part.open = false;
  if (pause === "granted") press("continue");
  pause = null;
}

/**
 * @param {string} title
 * @param {string} sign its icon
 * @param {...unknown} contents
 */
export function sheet(title, sign, ...contents) {
  const onclick = () => {
    pause = offered("pause") ? "wanted" : null;
    followThePause();
    /** @type {HTMLDialogElement} */ (document.getElementById(title)).showModal();
  };
  return h(
    ".sheet",
    { key: title },
    h("button.button", { onclick }, icon(sign), h("span", title)),
    h(
      "dialog",
      { id: title, "aria-label": title, onclose },
      h("form.top", { method: "dialog" }, h("h2", title), h("button.button", "Close")),
      contents,
    ),
  );
}

/** @param {string} text */
function sentences(text) {
  const lines = text.replaceAll(". ", ".\n").split("\n");
  return lines.map((line) => h("p", line));
}

/** @param {View} shown */
export const rulesSheet = ({ rules }) =>
  sheet(
    "Rules",
    "book",
    rules.map(({ title, text }) => h("section.rules", h("h3", title), sentences(text))),
  );
