// The host's buttons. A resting one is aria-disabled, not disabled, so that it keeps the focus.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { askFor } from "./parts.js";
import { canTap, tap, typing } from "./session.js";

const ICONS = { allow: "tick", disallow: "cross", undo: "undo", pause: "pause", continue: "play" };

export const tapping = (button) => ({
  type: "button",
  "aria-disabled": !canTap(button),
  onclick: () => tap(button),
});

export function tapButton(button, props = {}) {
  return h(
    "button.button",
    { ...tapping(button), key: button.says, "data-tone": button.tone, ...props },
    Object.hasOwn(ICONS, button.says) && icon(ICONS[button.says]),
    h("span", button.label),
  );
}

export function textButton(button, label = button.label) {
  return askFor({
    label,
    action: "Send",
    ready: canTap(button),
    submit: (text) => tap(button, text),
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
export function listenForKeys(state) {
  addEventListener("keydown", (event) => {
    const busy = event.target.closest("input, select, dialog");
    if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressed = event.key.toLowerCase();
    const button = state.view?.buttons.find(({ key, kind }) => kind === "tap" && key === pressed);
    if (button && /^[a-z]$/.test(pressed)) tap(button);
  });
}
