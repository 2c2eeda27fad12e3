// The host's messages, for any module that wants one kind of them.

/** @import * as Shown from "voicegame.web.shown" */

/**
 * @typedef {Shown.View | Shown.Welcome | Shown.NewClock | Shown.NewEvent | Shown.Refused
 *   | Shown.Received | Shown.Found} Message
 */

/** @type {((message: Message) => void)[]} */
const listeners = [];

/**
 * @template {Message["type"]} T
 * @param {T} type
 * @param {(message: Extract<Message, {type: T}>) => void} listener
 */
export function onHost(type, listener) {
  listeners.push((message) => {
    if (message.type === type) listener(/** @type {Extract<Message, {type: T}>} */ (message));
  });
}

/** @param {Message} message */
export function passOn(message) {
  for (const listener of listeners) listener(message);
}
