// The set-up form's choices so far. They outlive a reload, and as each showing of the form has
// its own id, they outlive nothing more.

/** @import { GameOptions } from "voicegame.dialogue.options" */

/**
 * @typedef {object} Unsent
 * @property {boolean} ownTopics
 * @property {string[]} greeted the phones that have been added once already
 * @property {string} [typedName]
 * @property {string} [typedTopic]
 * @property {string[]} [surprises] the topics that were drawn at random
 * @property {string} [sent] the options last sent, to which a refusal belongs
 */

export const draft = /** @type {GameOptions & Unsent} */ ({});

const NAME = "voicegame.form";

/**
 * @param {string} id
 * @returns {object | null}
 */
export function recallForm(id) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(NAME) ?? "null");
    return kept?.id === id ? kept.draft : null;
  } catch {
    return null; // the browser blocks storage
  }
}

/** @param {string} id */
export function keepForm(id) {
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ id, draft }));
  } catch {
    // The form still works until the page is reloaded.
  }
}
