// What the host has told this page, and the ways to answer. Every change redraws the page.

import { setClock } from "./countdown.js";
import { render } from "./dom.js";
import { passOn } from "./host.js";
import { keyFor, phoneKey, setKey, takeKeyFromAddress } from "./keys.js";
import { GOODBYE, Link } from "./link.js";
import { isResting, placesOfButtons, restReplacements } from "./steady.js";

// These end the game for everyone, so they take a second tap.
const DRASTIC = ["stop", "new-game"];
const SECOND_THOUGHTS_MS = 4000;
const PROBLEM_MS = 6000;
const TYPING_EVERY_MS = 500;

export const state = {
  view: null,
  captions: [],
  notice: "",
  problem: "",
  penalty: null,
  online: false,
  goodbye: 0,
  spent: null, // the token last sent
  confirming: null,
};

let page, draw, link, problemTimer, stopTimer;
let typed = { token: null, at: 0 };

export function start(name, drawPage) {
  [page, draw] = [name, drawPage];
  const hello = () => ({ page, key: keyFor(page), phone: page === "phone" ? phoneKey() : "" });
  link = new Link({ hello, onmessage: (message) => [onmessage, passOn].forEach((take) => take(message)), onclose });
  const arrive = () => {
    takeKeyFromAddress(page);
    link.open();
  };
  addEventListener("hashchange", arrive);
  arrive();
  change();
}

export function change(changes = {}) {
  Object.assign(state, changes);
  const [focused, main] = [document.activeElement, document.querySelector("main")];
  const before = placesOfButtons();
  render(document.getElementById("page"), draw(state));
  if (main && !main.isConnected) scrollTo(0, 0);
  if (restReplacements(before, change)) render(document.getElementById("page"), draw(state));
  // An element that has only moved loses the focus too.
  if (document.activeElement === document.body) focused.focus({ preventScroll: true });
}

// An error is about the last thing tried, so it goes when anything else is.
export function send(message) {
  link.send(message);
  if (state.problem) change({ problem: "" });
}

export function tryKey(key) {
  setKey(page, key);
  link.open();
  change({ problem: "" });
}

export const isConfirming = (button) => state.confirming === button.id;
export const idOf = (button) => button.id && (isConfirming(button) ? `${button.id}?` : button.id);
export const canTap = (button, byKey) =>
  Boolean(button?.token && button.token !== state.spent && state.online && !isResting(idOf(button), byKey));

export function tap(button, text = "", byKey = false) {
  if (!canTap(button, byKey)) return false;
  clearTimeout(stopTimer);
  if (DRASTIC.includes(button.command) && !isConfirming(button)) {
    stopTimer = setTimeout(() => change({ confirming: null }), SECOND_THOUGHTS_MS);
    change({ confirming: button.id });
  } else {
    send({ type: "tap", token: button.token, text });
    change({ confirming: null, spent: button.token });
  }
  return true;
}

// Beginning to type holds the clock, as beginning to speak does.
export function typing(button) {
  const token = button?.token;
  if (!token || (token === typed.token && Date.now() - typed.at < TYPING_EVERY_MS)) return;
  typed = { token, at: Date.now() };
  send({ type: "typing", token });
}

export function complain(problem) {
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => change({ problem: "" }), PROBLEM_MS);
  change({ problem });
}

function onmessage(message) {
  switch (message.type) {
    case "view":
      return change({ view: message, online: true, goodbye: 0 });
    case "welcome":
      setClock(message.clock);
      return change({ captions: message.captions, notice: message.notice, penalty: null, spent: null, problem: "" });
    case "clock":
      return setClock(message.clock);
    case "caption":
      return change({ captions: [...state.captions.slice(-3), message.caption] });
    case "notice":
      return change({ notice: message.text });
    case "problem":
      return complain(message.text);
    case "level":
      return document.querySelector(".meter")?.style.setProperty("--level", message.loudness);
    case "event":
      return onevent(message.event);
  }
}

function onevent(event) {
  if (event.event === "penalty") change({ penalty: event });
  else if (["card", "turn", "overturned", "round_over"].includes(event.event)) change({ penalty: null });
}

function onclose(code) {
  setClock({ seconds: 0, left: 0, running: false });
  if (code !== GOODBYE.wrongKey) {
    // A host that said goodbye is still away when the next try fails.
    const away = state.goodbye === GOODBYE.stopped && code < GOODBYE.stopped;
    return change({ online: false, goodbye: away ? state.goodbye : code });
  }
  const tried = keyFor(page);
  setKey(page, "");
  change({ online: false, goodbye: code, view: null });
  if (tried) complain("That code is not this game's.");
  if (page === "stage") link.open();
}
