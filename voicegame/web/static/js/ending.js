// The winners, with their awards.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { avatar, colourOf, fitted, listed, named, range } from "./parts.js";

export function winners({ players, winners }, title) {
  const who = listed(winners);
  return h(
    ".winners",
    h("p.crown", icon("crown")),
    h("p.faces", winners.map((name) => avatar(name, players.indexOf(name)))),
    h(
      "h2",
      h("span.eyebrow", title ?? (winners.length > 1 ? "The winners are" : "The winner is")),
      " ",
      h("span.who", fitted(who), named(who)),
    ),
  );
}

export function awards({ awards }) {
  const award = ({ title, player, detail }) =>
    h("li", icon("star"), h("div", h("h3.eyebrow", title), h("b", named(player)), h("p", detail)));
  return awards.length > 0 && h("ul.awards", { "aria-label": "Awards" }, awards.map(award));
}

export function confetti() {
  // Multiples of primes look scattered and stay put when the page is redrawn.
  const scrap = (n) =>
    h("i", { "--colour": colourOf(n), "--across": (n * 37) % 100, "--late": ((n * 53) % 41) / 41 });
  return h(".confetti", { "aria-hidden": true }, range(48).map(scrap));
}
