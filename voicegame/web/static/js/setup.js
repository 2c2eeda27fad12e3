// The form that starts a game. The host checks it, and says why if it refuses.

import { tapping } from "./buttons.js";
import { h } from "./dom.js";
import {
  addPlayer, draft, edit, followHost, gameOptions, movePlayer, ownSeconds, toggle,
} from "./draft.js";
import { choice, group, labelled, menu, oneOf } from "./fields.js";
import { icon } from "./icons.js";
import { askFor, avatar, counted, named, range } from "./parts.js";
import { change, complain, tap } from "./session.js";
import { soundFields } from "./settings.js";

const GAMES = {
  chattabox: ["Chattabox", "A letter, a topic and three seconds"],
  chaos: ["CHAOS!", "Spell the word before they steal it"],
};
const JUDGES = {
  auto: ["The host", "It rules, and the table can overrule it"],
  host: ["A person", "The host suggests, and the judge decides"],
};
const VARIANTS = {
  partners: ["Partners", "Four or six, in pairs"],
  "perfect-order": ["Perfect Order", "The ! comes last"],
  mass: ["Mass CHAOS!", "Two decks, up to eight"],
  tournament: ["Tournament", "Points over several hands"],
};
const SECONDS = [2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60, 120];

export function setupForm(view) {
  const button = view.buttons.find(({ kind }) => kind === "form");
  if (!button || !view.setup) return null;
  followHost(view);
  const chattabox = draft.game === "chattabox";
  const start = () => {
    if (chattabox && draft.ownTopics && !draft.topics.length) complain("Choose a topic first.");
    else tap(button, gameOptions());
  };
  return h(
    "section.setup",
    { "aria-label": "Set up a game" },
    h(
      ".fields",
      h(".column", group("Game", oneOf("game", GAMES, draft.game, (game) => edit({ game }))), players(view)),
      h(".column", chattabox ? chattaboxFields(view.setup) : chaosFields(), soundFields(view)),
    ),
    h(
      ".go",
      h("p.refusal", { role: "alert" }, view.setup.problem),
      h("button.button.gold", { ...tapping(button), onclick: start }, icon("play"), "Start the game"),
    ),
  );
}

function secondsMenu(props, chosen, choose, first = []) {
  const amounts = [...new Set([...SECONDS, chosen])].filter(Boolean).sort((a, b) => a - b);
  const options = amounts.map((seconds) => [seconds, `${seconds} s`]);
  return menu(props, [...first, ...options], chosen, (value) => choose(Number(value) || ""));
}

function players({ joined }) {
  const tool = (sign, label, onclick) =>
    h("button.tool", { type: "button", "aria-label": label, title: label, onclick }, icon(sign));
  const player = (name, seat) =>
    h(
      "li",
      { key: name },
      avatar(name, seat),
      h("span.name", named(name)),
      joined.includes(name) && icon("phone", "has a phone"),
      draft.game === "chattabox" &&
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
    askFor({ label: "A player's name", action: "Add player", submit: addPlayer, maxlength: 30 }),
    h("ol.seating", draft.players.map(player)),
  );
}

function chattaboxFields(setup) {
  const rounds = {
    usual: ["The usual ten", "The youngest player invents the last"],
    own: ["Choose topics", "One round each, in the order chosen"],
  };
  const clock = secondsMenu({}, draft.seconds, (seconds) => edit({ seconds }));
  const articles = choice("checkbox", "articles", {
    label: "“The” counts",
    detail: "The Beatles is a T",
    checked: draft.strict_articles,
    choose: (strict) => edit({ strict_articles: strict }),
  });
  return [
    group(
      "Topics",
      oneOf("rounds", rounds, draft.ownTopics ? "own" : "usual", (value) =>
        edit({ ownTopics: value === "own" }),
      ),
      draft.ownTopics && topics(setup),
    ),
    group("Who judges", oneOf("judge", JUDGES, draft.judge, (judge) => edit({ judge }))),
    group("Rules", h(".choices", labelled("Usual time", clock), articles)),
  ];
}

function topics({ topics: packs }) {
  const invented = draft.topics.filter((topic) => !packs.some(({ name }) => name === topic));
  const topic = ({ name, title }) =>
    choice("checkbox", "topic", {
      label: title,
      checked: draft.topics.includes(name),
      badge: draft.topics.indexOf(name) + 1 || "",
      choose: (wanted) => toggle("topics", name, wanted),
    });
  const search = document.getElementById("topic-search")?.value.trim().toLowerCase() ?? "";
  const sorted = [...packs].sort((a, b) => a.title.localeCompare(b.title));
  const all = [...invented.map((name) => ({ name, title: name })), ...sorted];
  const found = all.filter(({ title }) => title.toLowerCase().includes(search));
  const add = (words) => {
    const pack = packs.find(({ title }) => title.toLowerCase() === words.toLowerCase());
    document.getElementById("topic-search").value = "";
    return toggle("topics", pack?.name ?? words, true);
  };
  const box = { id: "topic-search", oninput: () => change(), maxlength: 300 };
  const chosen = draft.topics.map((wanted) => all.find(({ name }) => name === wanted).title);
  return [
    askFor({ label: "Find or invent a topic", action: "Add topic", submit: add, ...box }),
    h(".chips", found.map(topic)),
    h("p.chosen", { role: "status" }, chosen.length > 0 && `${counted(chosen.length, "round")}: ${chosen.join(", ")}`),
  ];
}

function chaosFields() {
  const variant = ([name, [label, detail]]) =>
    choice("checkbox", "variant", {
      label,
      detail,
      checked: draft.variants.includes(name),
      choose: (wanted) => toggle("variants", name, wanted),
    });
  const counts = range(9).map((count) => [count, count ? counted(count, "seat") : "None"]);
  return [
    group(
      "Empty seats",
      labelled("Computer players", menu({}, counts, draft.bots, (bots) => edit({ bots: Number(bots) }))),
    ),
    group("Variants", h(".choices", Object.entries(VARIANTS).map(variant))),
  ];
}
