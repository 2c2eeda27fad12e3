// What the host has told this page, and the ways to answer. Every change redraws the page.

import { setClock } from "./countdown.js";
import { render } from "./dom.js";
import { keyFor, phoneKey, setKey, takeKeyFromAddress } from "./keys.js";
import { GOODBYE, Link } from "./link.js";

// The second half of a double tap must not land on whichever button has taken the first's place.
const SETTLE_MS = 350;
// Nor must a vote or a NOT! that comes just too late.
const TOO_LATE_MS = 700;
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
  settling: false,
  stopping: false,
};

let page, draw, link, problemTimer, stopTimer, settleTimer;
let typed = { token: null, at: 0 };

export function start(name, drawPage) {
  [page, draw] = [name, drawPage];
  const hello = () => ({ page, key: keyFor(page), phone: page === "phone" ? phoneKey() : "" });
  link = new Link({ hello, onmessage, onclose });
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
  render(document.getElementById("page"), draw(state));
  if (main && !main.isConnected) scrollTo(0, 0);
  // An element that has only moved loses the focus too.
  if (document.activeElement === document.body) focused.focus({ preventScroll: true });
}

export const send = (message) => link.send(message);

export function tryKey(key) {
  setKey(page, key);
  link.open();
}

export const canTap = (button) =>
  Boolean(button?.token && state.online && (!state.settling || button.kind === "text"));

function settle(ms) {
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => change({ settling: false }), ms);
  state.settling = true;
}

export function tap(button, text = "") {
  if (!canTap(button)) return false;
  // Stop closes the program, which no page can start again, so it takes a second tap.
  const stopping = button.command === "stop" && !state.stopping;
  clearTimeout(stopTimer);
  if (stopping) stopTimer = setTimeout(() => change({ stopping: false }), SECOND_THOUGHTS_MS);
  else send({ type: "tap", token: button.token, text });
  settle(SETTLE_MS);
  change({ stopping, problem: "" });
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
      return onview(message);
    case "welcome":
      setClock(message.clock);
      return change({ captions: message.captions, notice: message.notice, penalty: null });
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

function onview(view) {
  const hurried = (buttons = []) => buttons.some(({ tone }) => tone === "no");
  if (page === "phone" && hurried(state.view?.buttons) && !hurried(view.buttons)) settle(TOO_LATE_MS);
  change({ view, online: true, goodbye: 0 });
}

function onevent(event) {
  if (event.event === "penalty") change({ penalty: event });
  else if (["card", "overturned", "round_over"].includes(event.event)) change({ penalty: null });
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
