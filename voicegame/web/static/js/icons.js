// Drawn, because a small board may have no font with these signs.

import { h } from "./dom.js";

const PATHS = {
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6L6 18",
  query: "M8 8a4 4 0 1 1 6.5 3.1C13 12.3 12 13 12 15M12 20v.01",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM12 18v.01",
  "no-phone": "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM2 5l20 14",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  robot: "M6 8h12a2 2 0 0 1 2 2v10H4V10a2 2 0 0 1 2-2zM12 8V3M9 13v2M15 13v2",
  crown: "M3 7l5 5 4-8 4 8 5-5-2 12H5z",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.icon", { "data-icon": name, viewBox: "0 0 24 24", ...meaning }, h("path", { d: PATHS[name] }));
}
