// A tap means what the player saw. A finger takes most of a second to follow the eye, so a button
// that takes another's place, or its key, rests that long and shows that it does. This stops the
// second half of a slow double tap, and a tap that comes just too late for what it was meant for.

const REACTION_MS = 900;
const NUDGE_PX = 8;

/** @typedef {{id: string, key: string | null, box: DOMRect}} Place */

/** @type {(Place & {until: number})[]} Where buttons were a moment ago. */
let vacated = [];
/** @type {Map<string, {byKey: boolean}>} */
const resting = new Map();

/**
 * A key is not aimed, so it rests only if it has just meant something else.
 * @param {string} id
 */
export const isResting = (id, byKey = false) => (byKey ? resting.get(id)?.byKey : resting.has(id));

/** @returns {Place[]} */
export const placesOfButtons = () =>
  [...document.querySelectorAll("[data-button]")].map((button) => ({
    id: button.getAttribute("data-button") ?? "",
    key: button.getAttribute("aria-keyshortcuts"),
    box: button.getBoundingClientRect(),
  }));

/** @type {(a: Place, b: Place) => boolean} */
const stayed = (a, b) =>
  a.id === b.id && Math.hypot(a.box.x - b.box.x, a.box.y - b.box.y) < NUDGE_PX;

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > NUDGE_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > NUDGE_PX;

/** @type {(a: Place, b: Place) => boolean} */
const shareAKey = (a, b) => a.key !== null && a.key === b.key;

/**
 * Call after drawing. True if some buttons have begun to rest, and so need drawing again.
 * @param {Place[]} before
 * @param {() => void} redraw is called when a rest ends
 */
export function restReplacements(before, redraw) {
  const [after, now] = [placesOfButtons(), performance.now()];
  const left = before.filter((old) => !after.some((place) => stayed(old, place)));
  vacated = [
    ...vacated.filter(({ until }) => until > now),
    ...left.map((place) => ({ ...place, until: now + REACTION_MS })),
  ];
  let began = false;
  for (const place of after.filter((place) => !before.some((old) => stayed(old, place)))) {
    const others = vacated.filter(({ id }) => id !== place.id);
    const last = others.findLast((old) => overlap(old.box, place.box) || shareAKey(old, place));
    if (!last) continue;
    began = true;
    const rest = { byKey: others.some((old) => shareAKey(old, place)) };
    resting.set(place.id, rest);
    setTimeout(() => {
      if (resting.get(place.id) === rest && resting.delete(place.id)) redraw();
    }, last.until - now);
  }
  return began;
}
