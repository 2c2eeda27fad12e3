// A word game's part of the set-up form.

import { h } from "/js/dom.js";
import { draft, edit, toggle } from "/js/draft.js";
import { choice, group, labelled, menu, oneOf, secondsMenu } from "/js/fields.js";
import { range } from "/js/parts.js";
import { topicPicker } from "./topic-picker.js";

const ROUNDS = [[0, "As usual"], ...range(20).map((at) => [at + 1, at + 1])];
const JUDGES = {
  auto: ["The host", "It rules, and the table can overrule it"],
  host: ["A person", "The host suggests, and the judge decides"],
};

export function fields(look, setup) {
  const rounds = {
    usual: look.usualTopics,
    own: ["Choose topics", "One round each, in the order chosen"],
  };
  const clock = secondsMenu({}, draft.seconds, (seconds) => edit({ seconds }));
  const articles = choice("checkbox", "articles", {
    label: "“The” counts",
    detail: "The Beatles is a T",
    checked: draft.strict_articles,
    choose: (strict) => edit({ strict_articles: strict }),
  });
  const fresh = choice("checkbox", "fresh", {
    label: "Fresh topics",
    detail: "Any that you have not played lately",
    checked: draft.fresh_topics,
    choose: (wanted) => edit({ fresh_topics: wanted }),
  });
  const count = labelled("Rounds", menu({}, ROUNDS, draft.rounds, (rounds) => edit({ rounds: Number(rounds) })));
  const helped = (name) =>
    choice("checkbox", "helped", { label: name, checked: draft.helped?.includes(name), choose: (wanted) => toggle("helped", name, wanted) });
  return [
    group(
      "Topics",
      oneOf("rounds", rounds, draft.ownTopics ? "own" : "usual", (value) =>
        edit({ ownTopics: value === "own" }),
      ),
      draft.ownTopics ? topicPicker(setup) : h(".choices", count, fresh),
    ),
    group("Rules", h(".choices", labelled("Usual time", clock), articles)),
    draft.players.length > 0 &&
      group("A helping hand", h("p.detail", "More time, and clues, for a young player"), h(".chips", draft.players.map(helped))),
    group("Who judges", oneOf("judge", JUDGES, draft.judge, (judge) => edit({ judge }))),
  ];
}
