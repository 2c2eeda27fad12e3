// The host's buttons. A resting one is aria-disabled, not disabled, so that it keeps the focus.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { canTap, idOf, isConfirming, state, tap } from "./session.js";
import { textBox } from "./text-box.js";

const ICONS = { allow: "tick", disallow: "cross", undo: "undo", pause: "pause", continue: "play" };
const KEY_NAMES = { " ": "Space", "\n": "Enter" };

export const tapping = (button) => ({
  type: "button",
  "aria-disabled": !canTap(button),
  "data-button": idOf(button),
  "aria-keyshortcuts": button.key ? (KEY_NAMES[button.key] ?? button.key) : null,
  onclick: (event) => {
    // A button that was clicked must not keep the focus, or Space would press it again.
    if (event.detail) event.currentTarget.blur();
    tap(button);
  },
});

export function tapButton(button, props = {}) {
  const tone = button.command === "stop" && !isConfirming(button) ? "plain" : button.tone;
  const word = button.label.toLowerCase();
  return h(
    "button.button",
    { ...tapping(button), key: button.command, "data-tone": tone, "aria-describedby": button.subject ? `subject-${button.command}` : null, ...props },
    Object.hasOwn(ICONS, word) && icon(ICONS[word]),
    h("span", isConfirming(button) ? `Really ${word}?` : button.label),
    button.subject && h("small", { id: `subject-${button.command}`, "aria-hidden": true }, button.subject),
  );
}

export function buttons(offered) {
  return h(
    ".buttons",
    offered.filter(({ kind }) => kind === "text").map((button) => textBox(button, button.label)),
    offered.filter(({ kind, command }) => kind === "tap" && command !== "new-game").map((button) => tapButton(button)),
  );
}

// The keys that work at the terminal work on a page too, except while typing.
export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const busy = event.target.closest("input, select, dialog");
    if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressed = event.key === "Enter" ? "\n" : event.key.toLowerCase();
    if (!pressed.trim() && event.target.closest("button, a, summary")) return; // they press that
    const button = state.view?.buttons.find(({ key, kind }) => kind === "tap" && key === pressed);
    if (button && tap(button, "", true)) event.preventDefault();
  });
}
