// Small pieces that every page uses.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { draft } from "./kept-form.js";
import { GOODBYE } from "./link.js";
import { initials, measured } from "./names.js";
import { state } from "./session.js";

const HUES = [48, 190, 335, 140, 265, 22, 215, 85, 300, 168, 0, 240];
const names = new Intl.ListFormat("en-GB");

export const colourOf = (seat) => `hsl(${HUES[seat % HUES.length]} 92% 72%)`;
export const listed = (items) => names.format(items);
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
export const range = (count) => [...Array(count).keys()];
export const unseen = (text) => h("span.unseen", text);

// <bdi> stops a right-to-left name from reordering the words around it.
export const named = (name) => h("bdi", measured(name), name);

// Lets a heading shrink as its words grow.
export const fitted = measured;

export function avatar(name, seat) {
  const table = [...state.view.board.players, ...state.view.joined, ...(state.view.setup ? (draft.players ?? []) : [])];
  return h("span.avatar", { "--colour": colourOf(seat), "aria-hidden": true }, initials(name, table));
}

export const phoneMark = (view, seat) =>
  view.away.includes(seat) ? icon("no-phone", "phone away") : view.seated.includes(seat) && icon("phone", "has a phone");

export function logo(title = "voicegame") {
  return h("h1.logo", h("img", { src: "/pictures/icon.svg", alt: "" }), title);
}

export const tiles = () =>
  h("p.tiles", { "aria-hidden": true }, [..."PLAY!"].map((letter, at) => h("b", { "--at": at }, letter)));

export const turnedAway = ({ goodbye }) => [GOODBYE.wrongKey, GOODBYE.tooManyGuesses].includes(goodbye);

const WHY_OFFLINE = {
  [GOODBYE.stopped]: "The host has closed. This page will rejoin when it is back.",
  [GOODBYE.tooManyGuesses]: "Too many wrong codes. Wait ten seconds.",
  [GOODBYE.full]: "The game has all the screens that it can take. Close one.",
  [GOODBYE.wrongKey]: "",
};

export function warnings({ online, goodbye, notice, problem }) {
  const offline = !online && goodbye > 0 && (WHY_OFFLINE[goodbye] ?? "Connection lost. Reconnecting to the host…");
  return h(
    ".warnings",
    { role: "alert" },
    [offline, notice, problem].map((text) => text && h("p", { key: text }, text)),
  );
}

// A box and a button. The box is emptied if `submit` returns true.
export function askFor({ label, action, submit, ready = true, key, ...box }) {
  const onsubmit = (event) => {
    event.preventDefault();
    const input = event.target.elements[0];
    if (input.value.trim() && submit(input.value.trim())) input.value = "";
  };
  return h(
    "form.ask",
    { onsubmit, key: key ?? label },
    h("input", { "aria-label": label, placeholder: label, autocomplete: "off", dir: "auto", ...box }),
    h("button.button", { "aria-disabled": !ready }, action),
  );
}
