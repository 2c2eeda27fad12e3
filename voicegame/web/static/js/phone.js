// A player's phone: the code, then a seat, then that seat's buttons.

import { GAMES } from "/games.js";
import { buttons } from "./buttons.js";
import { captions } from "./captions.js";
import { h } from "./dom.js";
import { askFor, avatar, listed, logo, named, tiles, turnedAway, warnings } from "./parts.js";
import { send, start, tryKey } from "./session.js";
import { rulesSheet } from "./sheet.js";

function askForCode() {
  return h(
    "main.door",
    h("h2", "Join the game"),
    h("p", "Type the six letters that are on the big screen."),
    askFor({ label: "Join code", action: "Join", submit: tryKey, maxlength: 12, autocapitalize: "characters", spellcheck: "false" }),
  );
}

function chooseSeat({ board, free, taken }) {
  const sit = (name) => send({ type: "sit", name });
  const seat = (at) =>
    h("button.button", { key: at, onclick: () => sit(board.players[at]) }, avatar(board.players[at], at), h("span", named(board.players[at])));
  const others = board.kind === "lobby" ? "New here? Type your name." : `${free.length ? "Not there?" : "This game has begun."} Give your name for the next game.`;
  return h(
    "main.door",
    h("h2", "Who are you?"),
    h(".seats", free.map(seat)),
    board.players.length > 0 && h("p", others),
    askFor({ label: "Your name", action: "Sit down", submit: sit, maxlength: 30, autocapitalize: "words" }),
    taken.length > 0 &&
      h(
        "p.help",
        `${listed(taken.map((at) => board.players[at]))} ${taken.length > 1 ? "have phones" : "has a phone"} already. `,
        "If this one replaces yours, open Settings on the stage or the judge's phone, and tap Free seat. Your name will appear here.",
      ),
  );
}

function waiting({ board, buttons: offered, may_leave: mayLeave }) {
  const leave = mayLeave && h("button.button", { onclick: () => send({ type: "leave" }) }, "Leave seat");
  const why = board.kind === "lobby" ? "The game starts on the big screen." : "You can play in the next game.";
  return h("main.door", tiles(), h("h2", "You're in!"), h("p", why), buttons(offered), leave);
}

function main(state) {
  const { view } = state;
  if (!view) return turnedAway(state) ? askForCode() : h("main");
  if (view.name === null) return chooseSeat(view);
  if (view.seat === null || view.board.kind === "lobby") return waiting(view);
  return GAMES[view.board.kind].phone(state);
}

function header(view) {
  if (!view?.name) return logo();
  return [
    avatar(view.name, view.seat ?? 0),
    h("h1.name", named(view.name)),
    rulesSheet(view),
  ];
}

start("phone", (state) => [h("header", header(state.view), captions(state)), warnings(state), main(state)]);
