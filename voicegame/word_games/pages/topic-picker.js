// Choosing from hundreds of topics: by group, by the host's own search, or by surprise.

import { h } from "/js/dom.js";
import { beforeStart, draft, edit, toggle } from "/js/draft.js";
import { choice } from "/js/fields.js";
import { onHost } from "/js/host.js";
import { icon } from "/js/icons.js";
import { askFor, counted } from "/js/parts.js";
import { change, complain, send } from "/js/session.js";

/** @import { TopicChoice } from "voicegame.dialogue.lobby" */
/** @import { Form } from "voicegame.web.shown" */

const SURPRISES = 5;
const TYPING_PAUSE_MS = 120;

/** @type {TopicChoice[]} */
let packs = [];
/** The host's latest answer. */
let found = { text: "", topics: /** @type {string[]} */ ([]) };
/** @type {(() => void)[]} */
const waiting = [];
/** @type {Set<string>} A closed group draws nothing, which keeps a slow phone quick. */
const openGroups = new Set();
let searchTimer = 0;

const chosen = () => draft.topics;
const typed = () => draft.typedTopic?.trim() ?? "";
/** @param {string} name */
const titleOf = (name) => packs.find((pack) => pack.name === name)?.title ?? name;
const search = () => typed() && send({ type: "find", text: typed() });

onHost("found", (answer) => {
  found = answer;
  if (found.text === typed()) for (const carryOn of waiting.splice(0)) carryOn();
  change();
});
onHost("welcome", search);

/** @returns {Promise<string[]>} */
async function matches() {
  clearTimeout(searchTimer); // a later search would wipe the advice that follows this one
  if (found.text !== typed()) {
    search();
    await new Promise((resolve) => waiting.push(() => resolve(null)));
  }
  return found.topics;
}

/** @param {string} topic */
function add(topic) {
  edit({ typedTopic: "" });
  return toggle("topics", topic, true);
}

/** Adds what the box plainly means, and is false if it could mean several things. */
async function addTyped() {
  const words = typed();
  const names = await matches();
  if (typed() !== words) return !typed(); // an earlier tap may have added it meanwhile
  const exact = names.find((name) =>
    [name, titleOf(name).toLowerCase()].includes(words.toLowerCase()),
  );
  if (exact || names.length < 2) return add(exact ?? names[0] ?? words);
  if (names.some((name) => chosen().includes(name))) return edit({ typedTopic: "" });
  complain(`${names.length} topics fit “${words}”. Tick the ones that you want.`);
  return false;
}

beforeStart(async () => {
  if (!draft.ownTopics || !document.getElementById("topic-search")) return true;
  if (typed() && !(await addTyped())) return false;
  if (!chosen().length) complain("Choose a topic first.");
  return chosen().length > 0;
});

/** Replaces the last surprise, and keeps what was chosen by hand. */
function surprise() {
  const last = draft.surprises ?? [];
  const fresh = packs.filter(({ name, suits_all }) => suits_all && !chosen().includes(name));
  const surprises = fresh
    .map(({ name }) => ({ name, luck: Math.random() }))
    .sort((a, b) => a.luck - b.luck)
    .slice(0, SURPRISES)
    .map(({ name }) => name);
  edit({ surprises, topics: [...chosen().filter((name) => !last.includes(name)), ...surprises] });
}

/** @param {string} name */
const tickBox = (name) =>
  choice("checkbox", "topic", {
    label: titleOf(name),
    checked: chosen().includes(name),
    badge: chosen().indexOf(name) + 1 || "",
    choose: (/** @type {boolean} */ wanted) => toggle("topics", name, wanted),
    detail: "",
  });

/** @param {string} title */
function group(title) {
  const names = packs.filter((pack) => pack.group === title).map(({ name }) => name);
  const ontoggle = (/** @type {ToggleEvent} */ { target }) => {
    if (/** @type {HTMLDetailsElement} */ (target).open) openGroups.add(title);
    else openGroups.delete(title);
    change();
  };
  return h(
    "details",
    { key: title, ontoggle },
    h("summary", title, " ", h("small", names.length)),
    openGroups.has(title) && h(".chips", names.map(tickBox)),
  );
}

function results() {
  const invent = h(
    "button.button",
    { type: "button", onclick: () => add(typed()) },
    `Invent “${typed()}”`,
  );
  return h(".chips", found.topics.map(tickBox), invent);
}

/** @type {(name: string, at: number) => unknown} */
const round = (name, at) =>
  h(
    "li",
    { key: name },
    h("span.badge", at + 1),
    h("span", titleOf(name)),
    h(
      "button.tool",
      {
        type: "button",
        "aria-label": `Remove ${titleOf(name)}`,
        onclick: () => toggle("topics", name, false),
      },
      icon("cross"),
    ),
  );

/** @param {Form} form */
export function topicPicker(form) {
  packs = form.topics;
  const oninput = (/** @type {InputEvent} */ { target }) => {
    edit({ typedTopic: /** @type {HTMLInputElement} */ (target).value });
    clearTimeout(searchTimer);
    searchTimer = setTimeout(search, TYPING_PAUSE_MS);
  };
  return [
    askFor({
      id: "topic-search",
      key: "topic",
      label: "Find or invent a topic",
      action: "Add topic",
      submit: () => void addTyped(),
      value: draft.typedTopic ?? "",
      oninput,
      maxlength: 300,
    }),
    typed() && results(),
    h(
      ".picked",
      h("p", { role: "status" }, counted(chosen().length, "round")),
      h("button.button", { type: "button", onclick: surprise }, icon("star"), "Surprise us"),
    ),
    chosen().length > 0 && h("ol.rounds", { "aria-label": "Rounds" }, chosen().map(round)),
    !typed() && h(".groups", [...new Set(packs.map((pack) => pack.group))].map(group)),
  ];
}
