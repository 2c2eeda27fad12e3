// The form that starts a game. The host checks it, and says why if it refuses.

import { GAMES } from "/games.js";
import { tapping } from "./buttons.js";
import { h } from "./dom.js";
import {
  addPlayers, chooseGame, draft, edit, finished, followHost, gameOptions, movePlayer, ownSeconds, toggle,
} from "./draft.js";
import { group, oneOf, secondsMenu } from "./fields.js";
import { icon } from "./icons.js";
import { askFor, avatar, named } from "./parts.js";
import { tap } from "./session.js";
import { soundFields } from "./settings.js";

export function setupForm(view) {
  const button = view.buttons.find(({ kind }) => kind === "form");
  if (!button || !view.setup) return null;
  followHost(view, button.id);
  const { games, problem } = view.setup;
  const choices = Object.fromEntries(games.map(({ name, title, blurb }) => [name, [title, blurb]]));
  const start = async () => {
    if (await finished()) edit({ sent: gameOptions() }) && tap(button, draft.sent);
  };
  return h(
    "section.setup",
    { "aria-label": "Set up a game" },
    h(
      ".fields",
      h(".column", group("Game", h(".games", oneOf("game", choices, draft.game, (game) => chooseGame(games, game)))), players(view)),
      h(".column", GAMES[draft.game].fields(view.setup), soundFields(view)),
    ),
    h(
      ".go",
      h("p.refusal", { role: "alert" }, draft.sent === gameOptions() && problem),
      h("button.button.gold", { ...tapping(button), onclick: start }, icon("play"), "Start the game"),
    ),
  );
}

function players({ joined, setup }) {
  const hasClocks = setup.games.find(({ name }) => name === draft.game).option_names.includes("player_seconds");
  const plays = (name) => draft.players.some((other) => other.toLowerCase() === name.toLowerCase());
  const invite = (name) =>
    h("button.button", { key: name, type: "button", onclick: () => toggle("players", name, true) }, icon("phone"), `Add ${name}`);
  const typed = { value: draft.typedName ?? "", oninput: ({ target }) => edit({ typedName: target.value }) };
  const tool = (sign, label, onclick) =>
    h("button.tool", { type: "button", "aria-label": label, title: label, onclick }, icon(sign));
  const player = (name, seat) =>
    h(
      "li",
      { key: name },
      avatar(name, seat),
      h("span.name", named(name)),
      joined.includes(name) && icon("phone", "has a phone"),
      hasClocks &&
        secondsMenu(
          { "aria-label": `Seconds for ${name}` },
          ownSeconds(name),
          (seconds) => edit({ player_seconds: { ...draft.player_seconds, [name]: seconds } }),
          [["", "Usual time"]],
        ),
      tool("up", `Move ${name} up`, () => movePlayer(seat, -1)),
      tool("down", `Move ${name} down`, () => movePlayer(seat, 1)),
      tool("cross", `Remove ${name}`, () => toggle("players", name, false)),
    );
  return group(
    draft.players.length > 1 ? `${draft.players.length} players, clockwise` : "Players",
    askFor({ label: "A player's name", action: "Add player", submit: addPlayers, maxlength: 400, ...typed }),
    h("ol.seating", draft.players.map(player)),
    h(".buttons", joined.filter((name) => !plays(name)).map(invite)),
  );
}
