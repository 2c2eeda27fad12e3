// A word game's part of the set-up form.

import { h } from "/js/dom.js";
import { draft, edit } from "/js/draft.js";
import { choice, group, labelled, menu, oneOf, secondsMenu } from "/js/fields.js";
import { range } from "/js/parts.js";
import { topicPicker } from "./topic-picker.js";

const ROUNDS = [[0, "The usual number"], ...range(20).map((at) => [at + 1, at + 1])];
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
  return [
    group(
      "Topics",
      oneOf("rounds", rounds, draft.ownTopics ? "own" : "usual", (value) =>
        edit({ ownTopics: value === "own" }),
      ),
      draft.ownTopics ? topicPicker(setup) : labelled("Rounds", menu({}, ROUNDS, draft.rounds, (rounds) => edit({ rounds: Number(rounds) }))),
    ),
    group("Who judges", oneOf("judge", JUDGES, draft.judge, (judge) => edit({ judge }))),
    group("Rules", h(".choices", labelled("Usual time", clock), articles)),
  ];
}
