// A player's phone: the code, then a seat, then that seat's buttons.

import { buttons, textButton } from "./buttons.js";
import { captions } from "./captions.js";
import { hands, ruling, spokenLetter } from "./chattabox.js";
import { h } from "./dom.js";
import { currentCard, results, turnedAway } from "./handheld.js";
import { askFor, avatar, logo, named, tiles, warnings } from "./parts.js";
import { chaosSeat } from "./phone-chaos.js";
import { send, start, tryKey } from "./session.js";

function askForCode() {
  return h(
    "main.door",
    h("h2", "Join the game"),
    h("p", "Type the six letters that are on the big screen."),
    askFor({ label: "Join code", action: "Join", submit: tryKey, maxlength: 12, autocapitalize: "characters", spellcheck: "false" }),
  );
}

function chooseSeat({ board, free }) {
  const sit = (name) => send({ type: "sit", name });
  const seat = (at) =>
    h("button.button", { key: at, onclick: () => sit(board.players[at]) }, avatar(board.players[at], at), h("span", named(board.players[at])));
  const others = board.kind === "lobby" ? "New here? Type your name." : "Not there? Give your name for the next game.";
  return h(
    "main.door",
    h("h2", "Who are you?"),
    h(".seats", free.map(seat)),
    board.players.length > 0 && h("p", others),
    askFor({ label: "Your name", action: "Sit down", submit: sit, maxlength: 30, autocapitalize: "words" }),
  );
}

function waiting({ board, buttons: offered }) {
  const why = board.kind === "lobby" ? "The game starts on the big screen." : "You can play in the next game.";
  return h("main.door", tiles(), h("h2", "You're in!"), h("p", why), buttons(offered));
}

function chattaboxSeat({ view: { board, seat, buttons: offered }, penalty }) {
  if (board.phase === "game-over") return h("main.over", results(board), buttons(offered));
  const typed = offered.find(({ kind }) => kind === "text");
  const own = board.phase === "card" && board.turn === seat && board.letter;
  return h(
    "main.playing",
    currentCard(board, seat),
    h("p.unseen", { "aria-live": "assertive" }, own && `Your turn: ${spokenLetter(board.letter)}`),
    // The box stays between turns, so that a typist's keyboard is already up when the card turns.
    textButton(typed, "Type your answer"),
    ruling(board, penalty),
    hands(board),
    h(".dock", buttons(offered.filter((button) => button !== typed))),
  );
}

function main(state) {
  const { view } = state;
  if (!view) return turnedAway(state) ? askForCode() : h("main");
  if (view.name === null) return chooseSeat(view);
  if (view.seat === null || view.board.kind === "lobby") return waiting(view);
  return view.board.kind === "chaos" ? chaosSeat(view) : chattaboxSeat(state);
}

function header(view) {
  if (!view?.name) return logo();
  return [
    avatar(view.name, view.seat ?? 0),
    h("h1.name", named(view.name)),
    view.may_leave && h("button.button", { onclick: () => send({ type: "leave" }) }, "Leave seat"),
  ];
}

start("phone", (state) => [h("header", header(state.view), captions(state)), warnings(state), main(state)]);
