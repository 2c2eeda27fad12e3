// The set-up form's choices so far, kept apart from its drawing.

import { change, complain } from "./session.js";

const MOST_PLAYERS = 12;
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

export const draft = {};
const hostSaid = new Map();
const phonesSeen = new Set();

// Follow what the host changes (a name given aloud) and who joins, and keep every other edit.
export function followHost({ setup, joined }) {
  for (const [field, value] of Object.entries(setup.options)) {
    if (hostSaid.get(field) === JSON.stringify(value)) continue;
    hostSaid.set(field, JSON.stringify(value));
    draft[field] = value;
    if (field === "topics") draft.ownTopics = value.length > 0;
    if (field === "players") phonesSeen.clear();
  }
  for (const name of joined.filter((name) => !phonesSeen.has(name))) {
    phonesSeen.add(name);
    if (!whyNotSeat(name)) draft.players = [...draft.players, name];
  }
}

export function edit(changes) {
  Object.assign(draft, changes);
  change();
  return true;
}

function whyNotSeat(name) {
  if (draft.players.some((other) => same(other, name))) return `${name} is already playing.`;
  return draft.players.length >= MOST_PLAYERS && `The most is ${MOST_PLAYERS} players.`;
}

export function addPlayer(name) {
  const problem = whyNotSeat(name);
  return problem ? complain(problem) : edit({ players: [...draft.players, name] });
}

export function movePlayer(from, by) {
  const players = [...draft.players];
  const to = (from + by + players.length) % players.length;
  players.splice(to, 0, ...players.splice(from, 1));
  edit({ players });
}

export function toggle(field, item, wanted) {
  const others = draft[field].filter((other) => !same(other, item));
  return edit({ [field]: wanted ? [...others, item] : others });
}

export function ownSeconds(name) {
  return Object.hasOwn(draft.player_seconds, name) ? draft.player_seconds[name] : "";
}

export function gameOptions() {
  const { ownTopics, ...options } = draft;
  const chaos = options.game === "chaos";
  const clocks = options.players.map((name) => [name, ownSeconds(name)]);
  return JSON.stringify({
    ...options,
    topics: ownTopics && !chaos ? options.topics : [],
    player_seconds: Object.fromEntries(clocks.filter(([, seconds]) => seconds)),
    bots: chaos ? options.bots : 0,
    variants: chaos ? options.variants : [],
  });
}
