// What the judge can change at any time: the sound, and whose phones hold seats.

import { tapButton } from "./buttons.js";
import { h } from "./dom.js";
import { group, labelled, menu } from "./fields.js";
import { icon } from "./icons.js";
import { named } from "./parts.js";
import { send } from "./session.js";
import { sheet } from "./sheet.js";

const VOICES = { piper: "Natural", system: "Built-in", captions: "None" };

export function soundFields({ sound }) {
  if (!sound.voices.length) return null; // a typed game
  const set = (changes) => send({ type: "sound", voice: sound.voice, volume: sound.volume, ...changes });
  const voices = [...new Set([sound.voice, ...sound.voices])].map((name) => [name, VOICES[name] ?? name]);
  const slider = { type: "range", min: 0, max: 100, step: 5, value: Math.round(sound.volume * 100) };
  return group(
    "Sound",
    h(
      ".choices",
      labelled("Voice", menu({}, voices, sound.voice, (voice) => set({ voice }))),
      labelled("Volume", h("input", { ...slider, onchange: ({ target }) => set({ volume: target.value / 100 }) })),
    ),
  );
}

function phones({ held }) {
  const phone = (name) =>
    h(
      "li",
      { key: name },
      icon("phone"),
      h("span.name", named(name)),
      h("button.button", { "aria-label": `Free ${name}'s seat`, onclick: () => send({ type: "free", name }) }, "Free seat"),
    );
  return group("Phones", held.length ? h("ul.seating", held.map(phone)) : h("p", "None has joined yet."));
}

// Folded away, because the stage is in front of everyone.
function invitation(title, qr, ...words) {
  return h("details", h("summary", title), h(".invitation", h("img.qr", { src: qr, alt: `QR code: ${title}` }), h("p", words)));
}

export function settings(view) {
  if (view.rank !== "judge") return null;
  const { join, judge } = view;
  const newGame = view.buttons.find(({ command }) => command === "new-game");
  return sheet(
    "Settings",
    "sliders",
    phones(view),
    soundFields(view),
    invitation("Add a player's phone", join.qr, `Scan this, or open ${join.site}/join and type ${join.code}. `, join.hint),
    invitation("Add the judge's phone", judge.qr, "Whoever scans this can rule on answers and start games. ", join.hint),
    newGame && h(".leaving", tapButton(newGame), h("p", "Goes back to the set-up form. This game stays saved.")),
  );
}
