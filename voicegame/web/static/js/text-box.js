// A box whose text goes to the host. The text stays until the host has it, and is sent again
// after a lost connection. That is safe because a token works once, and only for its own question.

import { onHost } from "./host.js";
import { askFor } from "./parts.js";
import { canTap, state, tap, typing } from "./session.js";

/** @import { ShownButton, View } from "voicegame.web.shown" */

/** @type {{button: ShownButton, text: string} | null} */
let unconfirmed = null;

const box = () => /** @type {HTMLInputElement | null} */ (document.querySelector("#text-box"));

export const typedText = () => box()?.value.trim() ?? "";

export function emptyTextBox() {
  const input = box();
  if (input) input.value = "";
  unconfirmed = null;
}

onHost("received", ({ token }) => {
  if (token === unconfirmed?.button.token && typedText() === unconfirmed.text) emptyTextBox();
});

// The game may have reached the next question while the receipt was lost.
onHost("view", ({ buttons }) => {
  const asked = buttons.find(({ kind }) => kind === "text");
  if (asked && typedText() === unconfirmed?.text && asked.id !== unconfirmed.button.id) {
    emptyTextBox();
  }
});

onHost("welcome", () => {
  const view = /** @type {View | null} */ (state.view);
  const button = view?.buttons.find(({ id }) => id === unconfirmed?.button.id);
  if (!button || typedText() !== unconfirmed?.text) return;
  if (button.token === unconfirmed.button.token) tap(button, unconfirmed.text);
  else emptyTextBox(); // it arrived, and only the receipt was lost
});

onHost("problem", () => {
  unconfirmed = null;
});

/**
 * @param {ShownButton | undefined} button the box stays, unable to send, while there is none
 * @param {string} label
 */
export function textBox(button, label) {
  /** @param {string} text */
  const submit = (text) => {
    if (!button?.token) return;
    unconfirmed = { button, text };
    tap(button, text);
  };
  return askFor({
    id: "text-box",
    label,
    key: label,
    action: "Send",
    ready: canTap(button),
    submit,
    oninput: () => typing(button),
    maxlength: 200,
    enterkeyhint: "send",
  });
}
