// The fixed parts of the table's page, and the events that its modules share.

import { part } from "../board/piles.js";

export const form = /** @type {HTMLFormElement} */ (part("table"));
export const game = part("game");

/** Reports whether a setting is on. @param {string} name */
export const setting = (name) => document.documentElement.classList.contains(name);

/** Reports whether the server's last reply allows "play", "undo" or "redo". @param {string} ability */
export const can = (ability) => (game.dataset.can ?? "").includes(ability);

/**
 * - change: the board has changed, and is about to be seen
 * - reply: the server's answer to an action is on the page
 * - idle: every action has been answered
 * - move: the player has moved cards
 * - refusal: an action was refused
 * - win: the game has just been won
 * - leave, page: with no connection, another table is about to take this one's place, and has done so
 * - othertabhidden: another tab of this table was hidden or closed
 * @typedef {"change" | "reply" | "idle" | "move" | "refusal" | "win" | "leave" | "page" | "othertabhidden"} EventName
 */
const events = new EventTarget();

/** @param {EventName} name @param {() => void} listener */
export const on = (name, listener) => events.addEventListener(name, listener);

/** @param {EventName} name */
export const tell = (name) => events.dispatchEvent(new Event(name));

/** Calls back at the next press of a key or a pointer. @param {() => void} listener @returns {() => void} cancels that */
export function onNextInput(listener) {
  const once = new AbortController();
  const onInput = () => {
    once.abort();
    listener();
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, onInput, { capture: true, signal: once.signal });
  return () => once.abort();
}

/** Announces text to a screen reader. @param {string} words */
export function announce(words) {
  // A new node each time, so that the same words are spoken again.
  const line = document.createElement("span");
  line.textContent = words;
  part("live").replaceChildren(line);
}

/** Resolves once the next frame is drawn, or after 100 ms in a hidden tab, which draws none. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}
