// The running totals, round by round. Each line ends at its player's name, so colour is only a help.

import { h } from "/js/dom.js";
import { avatar, colourOf, named, range } from "/js/parts.js";
import { standings } from "./score-pad.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [600, 600, 44, 520, 24, 556];

export function race(look, board) {
  const order = standings(look, board);
  const rounds = board.pad.length;
  const most = Math.max(1, ...board.totals);
  const x = (round) => LEFT + ((RIGHT - LEFT) * round) / Math.max(1, rounds);
  const y = (points) => TOP + ((BOTTOM - TOP) * (look.scoring.lowestWins ? points : most - points)) / most;
  const marks = (last, count) => range(last + 1).filter((n) => n % Math.ceil(last / count) === 0);

  const line = ({ seat, place }, row) => {
    let sum = 0;
    const steps = board.pad.map(({ scores }, at) => `L${x(at + 1)} ${y((sum += scores[seat]))}`);
    const label = (HEIGHT * (row + 0.5)) / order.length;
    const bend = (RIGHT + WIDTH) / 2;
    return h(
      "g",
      { "--colour": colourOf(seat), class: place === 1 && "first" },
      h("path.line", { d: `M${x(0)} ${y(0)}${steps.join("")}`, pathLength: 1 }),
      h("path.lead", { d: `M${RIGHT} ${y(sum)}C${bend} ${y(sum)} ${bend} ${label} ${WIDTH} ${label}` }),
      h("circle", { cx: RIGHT, cy: y(sum), r: 7 }),
    );
  };
  const level = (points) => [
    h("path.rule", { d: `M${LEFT} ${y(points)}H${RIGHT}` }),
    h("text", { x: LEFT - 14, y: y(points) + 7, "text-anchor": "end" }, points),
  ];
  const round = (at) => h("text", { x: x(at), y: HEIGHT - 8, "text-anchor": "middle" }, at || "Round");
  const finisher = ({ name, seat, total, place }) =>
    h("li", { value: place }, avatar(name, seat), h("span.name", named(name)), h("b", total));

  return h(
    ".race",
    h(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label": "Chart of the totals after each round. The score pad has the same figures.",
      },
      marks(most, 5).map(level),
      marks(rounds, 10).map(round),
      order.map(line).reverse(),
    ),
    h("ol", { "aria-label": "Final totals" }, order.map(finisher)),
  );
}
