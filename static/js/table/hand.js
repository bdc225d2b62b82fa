// The cards that the player holds. Taps, drags and keys share this one selection.

import { beforeChange } from "../board/motion.js";
import { groupOf, mark, one, pileOf, topOf } from "../board/piles.js";
import { best, destinations, lifts, needed } from "./keys.js";
import { announce, form, on } from "./page.js";
import { enqueue, move, refuse } from "./queue.js";

/** @type {HTMLElement | undefined} */
let head;

/** Returns the first of the cards in the hand. */
export const held = () => head;

/** Returns what shows of a pile: its top card, or its outline. @param {HTMLElement} pile */
export const faceOf = (pile) => topOf(pile) ?? /** @type {HTMLElement} */ (one(".base", pile));

function markHand() {
  if (head && !(head.isConnected && lifts(head))) head = undefined;
  mark("held", head ? groupOf(head) : []);
  mark("target", head ? destinations(head).map(faceOf) : []);
  mark("needed", head ? needed(head) : []);
}

on("change", markHand);

/** Takes a card, with those on it, or with none empties the hand. @param {HTMLElement} [card] */
export function hold(card) {
  head = card;
  markHand();
}

/** @param {HTMLElement} card */
function pickUp(card) {
  if (!lifts(card)) return refuse(card);
  hold(card);
  announce(`${form.dataset.picked} ${card.getAttribute("aria-label")}`);
}

export function putBack() {
  if (head) announce(form.dataset.putBack ?? "");
  hold();
}

/** Sends the held cards to their best place. */
export function sendHeld() {
  const card = head;
  if (card && move(card)) hold();
}

/**
 * Puts the held cards on a pile, or back if there is none or they may not go there.
 * @param {HTMLElement | undefined} pile
 * @param {() => void} letGo ends their drag
 */
export function drop(pile, letGo) {
  const card = head;
  hold();
  if (card && pile && move(card, pile, letGo)) return;
  const animate = beforeChange();
  letGo();
  animate();
}

export function deal() {
  hold();
  if (one("#stock, #deal")) enqueue({ fields: { move: "deal" }, blind: true });
}

/**
 * Acts on a tap, or on Enter.
 * @param {HTMLElement} pile
 * @param {HTMLElement | undefined} card the face-up card there, if any
 * @param {boolean} picks it picks cards up, and does not send them
 */
export function choose(pile, card, picks) {
  const holding = head;
  if (!holding) {
    if (card && picks) pickUp(card);
    else if (card) move(card);
  } else if (pile === pileOf(holding)) {
    if (card && card !== holding && lifts(card)) pickUp(card);
    else putBack();
  } else {
    hold();
    // A card that is no place for these, but has one of its own, is a change of mind.
    const instead = card && !destinations(holding).includes(pile) && card !== topOf(pile) && best(card);
    if (instead) pickUp(card);
    else move(holding, pile);
  }
}
