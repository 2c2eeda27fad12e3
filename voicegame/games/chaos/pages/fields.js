// CHAOS!'s part of the set-up form.

import { h } from "/js/dom.js";
import { draft, edit, toggle } from "/js/draft.js";
import { choice, group, labelled, menu } from "/js/fields.js";
import { counted, range } from "/js/parts.js";

const VARIANTS = {
  partners: ["Partners", "Four or six, in pairs"],
  "perfect-order": ["Perfect Order", "The ! comes last"],
  mass: ["Mass CHAOS!", "Two decks, up to eight"],
  tournament: ["Tournament", "Points over several hands"],
};

export function fields() {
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
