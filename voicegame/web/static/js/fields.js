// Form controls with their labels.

import { h } from "./dom.js";

export const group = (title, ...fields) => h("fieldset", h("legend", title), fields);

export function choice(type, name, { label, detail, checked, choose, badge }) {
  return h(
    "label.choice",
    { key: label },
    h("input", { type, name, checked, onchange: (event) => choose(event.target.checked) }),
    h("span", h("b", label), detail && h("small", detail)),
    badge && h("span.badge", { "aria-hidden": true }, badge),
  );
}

// `options` is {value: [label, detail]}.
export function oneOf(name, options, chosen, choose) {
  const option = ([value, [label, detail]]) =>
    choice("radio", name, { label, detail, checked: value === chosen, choose: () => choose(value) });
  return h(".choices", Object.entries(options).map(option));
}

// `options` is [[value, label]].
export function menu(props, options, chosen, choose) {
  return h(
    "select",
    { ...props, value: String(chosen), onchange: (event) => choose(event.target.value) },
    options.map(([value, label]) => h("option", { key: value, value: String(value) }, label)),
  );
}

export const labelled = (label, control) => h("label.labelled", { key: label }, h("span", label), control);

const SECONDS = [2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60, 120];

export function secondsMenu(props, chosen, choose, first = []) {
  const amounts = [...new Set([...SECONDS, chosen])].filter(Boolean).sort((a, b) => a - b);
  const options = amounts.map((seconds) => [seconds, `${seconds} s`]);
  return menu(props, [...first, ...options], chosen, (value) => choose(Number(value) || ""));
}
