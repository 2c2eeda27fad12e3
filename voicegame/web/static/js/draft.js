// The set-up form's changes, kept apart from its drawing.

import { draft, keepForm, recallForm } from "./kept-form.js";
import { namesIn } from "./names.js";
import { change, complain } from "./session.js";

const MOST_PLAYERS = 12;
const LONGEST_NAME = 30;
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

export { draft };
let formId, optionNames;
const lastSteps = [() => addPlayers(draft.typedName ?? "")];

// Each showing of the form starts from the host's options. Whoever gives a name by phone is added, once.
export function followHost({ setup, newcomers }, id) {
  if (id !== formId) {
    const fresh = { ...setup.options, ownTopics: setup.options.topics.length > 0, greeted: [] };
    for (const field of Object.keys(draft)) delete draft[field];
    Object.assign(draft, recallForm(id) ?? fresh);
    [formId, optionNames] = [id, Object.keys(setup.options)];
  }
  for (const name of newcomers.filter((name) => !draft.greeted.includes(name))) {
    if (!whyNotSeat(name, draft.players)) draft.players = [...draft.players, name];
  }
  draft.greeted = newcomers;
  keepForm(id);
}

export function edit(changes) {
  Object.assign(draft, changes);
  change({ problem: "" });
  return true;
}

// A step takes in what is still in its box, and is false if the game cannot start yet.
export const beforeStart = (step) => lastSteps.push(step);

export async function finished() {
  for (const step of lastSteps) if (!(await step())) return false;
  return true;
}

export function chooseGame(games, game) {
  const usual = (wanted) => games.find(({ name }) => name === wanted).usual_seconds;
  edit({ game, seconds: draft.seconds === usual(draft.game) ? usual(game) : draft.seconds });
}

function whyNotSeat(name, players) {
  if ([...name].length > LONGEST_NAME) return `A name can have ${LONGEST_NAME} letters. Put commas between names.`;
  if (players.some((other) => same(other, name))) return `${name} is already playing.`;
  return players.length >= MOST_PLAYERS && `The most is ${MOST_PLAYERS} players.`;
}

export function addPlayers(text) {
  const players = [...draft.players];
  for (const name of namesIn(text)) {
    const problem = whyNotSeat(name, players);
    if (problem) return complain(problem);
    players.push(name);
  }
  return edit({ players, typedName: "" });
}

export function movePlayer(from, by) {
  const players = [...draft.players];
  const to = (from + by + players.length) % players.length;
  players.splice(to, 0, ...players.splice(from, 1));
  edit({ players });
}

export function toggle(field, item, wanted) {
  const others = (draft[field] ?? []).filter((other) => !same(other, item));
  return edit({ [field]: wanted ? [...others, item] : others });
}

export function ownSeconds(name) {
  return Object.hasOwn(draft.player_seconds, name) ? draft.player_seconds[name] : "";
}

export function gameOptions() {
  const clocks = draft.players.map((name) => [name, ownSeconds(name)]);
  return JSON.stringify({
    ...Object.fromEntries(optionNames.map((name) => [name, draft[name]])),
    topics: draft.ownTopics ? draft.topics : [],
    fresh_topics: !draft.ownTopics && draft.fresh_topics,
    rounds: draft.ownTopics ? 0 : draft.rounds,
    player_seconds: Object.fromEntries(clocks.filter(([, seconds]) => seconds)),
  });
}
