// The host's buttons. A resting one is aria-disabled, not disabled, so that it keeps the focus.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { askFor } from "./parts.js";
import { canTap, state, tap, typing } from "./session.js";

const ICONS = { allow: "tick", disallow: "cross", undo: "undo", pause: "pause", continue: "play" };
const KEY_NAMES = { " ": "Space", "\n": "Enter" };

export const tapping = (button) => ({
  type: "button",
  "aria-disabled": !canTap(button),
  "data-resting": state.online && "token" in button, // too brief to be worth a flicker
  "aria-keyshortcuts": button.key ? (KEY_NAMES[button.key] ?? button.key) : null,
  onclick: () => tap(button),
});

export function tapButton(button, props = {}) {
  const stop = button.command === "stop";
  const tone = stop && !state.stopping ? "plain" : button.tone;
  const word = button.label.toLowerCase();
  return h(
    "button.button",
    { ...tapping(button), key: button.command, "data-tone": tone, ...props },
    Object.hasOwn(ICONS, word) && icon(ICONS[word]),
    h("span", stop && state.stopping ? "Really stop?" : button.label),
  );
}

export function textButton(button, label = button.label) {
  return askFor({
    label,
    action: "Send",
    ready: canTap(button),
    submit: (text) => tap(button, text),
    value: button ? null : "", // a half-typed answer goes with its turn
    oninput: () => typing(button),
    maxlength: 200,
    enterkeyhint: "send",
  });
}

export function buttons(offered) {
  return h(
    ".buttons",
    offered.filter(({ kind }) => kind === "text").map((button) => textButton(button)),
    offered.filter(({ kind }) => kind === "tap").map((button) => tapButton(button)),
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
    if (button && tap(button)) event.preventDefault();
  });
}
