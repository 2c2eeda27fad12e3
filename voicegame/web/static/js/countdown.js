// <count-down>: a ring that empties, with the seconds in figures. The host only starts and holds it.

import { h, render } from "./dom.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let clock = { seconds: 0, left: 0, running: false, at: 0 };
let frame, timer;

export function setClock(update) {
  clock = { ...update, at: performance.now() };
  tick();
}

function tick() {
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  const gone = clock.running ? (performance.now() - clock.at) / 1000 : 0;
  const left = Math.max(0, clock.left - gone);
  document.querySelectorAll("count-down").forEach((ring) => draw(ring, left));
  if (!clock.running || left === 0) return;
  if (stillness.matches) timer = setTimeout(tick, (left % 1) * 1000 + 1);
  else frame = requestAnimationFrame(tick);
}

function draw(ring, left) {
  const shown = stillness.matches ? Math.min(Math.ceil(left), clock.seconds) : left;
  const share = clock.seconds ? shown / clock.seconds : 0;
  const circle = { cx: 50, cy: 50, r: 47, pathLength: 1 };
  ring.dataset.state = !clock.running ? "held" : left <= 1 ? "urgent" : clock.typing ? "typing" : "running";
  render(ring, [
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("circle.track", circle),
      share > 0 && h("circle.left", { ...circle, "stroke-dasharray": `${share} 1` }),
    ),
    clock.running && h("span.figure", Math.ceil(left)),
  ]);
}

customElements.define(
  "count-down",
  class extends HTMLElement {
    connectedCallback() {
      tick();
    }
  },
);

export const countdown = () => h("count-down", { role: "timer", "aria-label": "Seconds left" });
