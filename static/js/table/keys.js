// Works out what lifts and where it lands by matching the keys that the server
// puts on cards and piles (templates/keys.go). The keys mean nothing here.

import { all, cardsOf, groupOf, pileOf, topOf } from "../board/piles.js";

/** @param {HTMLElement | undefined} card */
function keysOf(card) {
  const [own = "", carries = "", lands = ""] = card?.dataset.keys?.split("|") ?? [];
  return { own, carries: carries.split(","), lands: lands.split(" ").map((equals) => equals.split(",")) };
}

/** Returns the cards of a pile that can be lifted. @param {HTMLElement} pile */
export function liftable(pile) {
  const cards = cardsOf(pile);
  const most = Number(pile.dataset.lifts ?? cards.length);
  let count = 0;
  for (let over = ""; count < Math.min(most, cards.length); count++) {
    const { own, carries } = keysOf(cards[cards.length - 1 - count]);
    if (!own || (over && !carries.includes("*") && !carries.includes(over))) break;
    over = own;
  }
  return cards.slice(cards.length - count);
}

/** @param {HTMLElement} card */
export const lifts = (card) => liftable(pileOf(card)).includes(card);

/** Returns how good a place a pile is for a card, from 0 for the best, or -1 if it is none. @param {HTMLElement} card @param {HTMLElement} pile */
function worth(card, pile) {
  if (pile === pileOf(card) || !pile.dataset.key) return -1;
  // A pile that gives one card at a time takes no more.
  if (pile.dataset.lifts && groupOf(card).length > 1) return -1;
  const offer = pile.dataset.key + keysOf(topOf(pile)).own;
  const rank = keysOf(card).lands.findIndex((equals) => equals.includes(offer));
  if (rank < 0) return -1;
  return "safe" in pile.dataset ? 0 : rank + 1;
}

/** Returns the piles that a card can go to: best first, and among equals the next to the right. @param {HTMLElement} card */
export function destinations(card) {
  if (!lifts(card)) return [];
  const piles = [...all(".column"), ...all(".pile:not(.column)")];
  const next = piles.indexOf(pileOf(card)) + 1;
  return [...piles.slice(next), ...piles.slice(0, next)]
    .map((pile) => ({ pile, worth: worth(card, pile) }))
    .filter((place) => place.worth >= 0)
    .sort((a, b) => a.worth - b.worth)
    .map((place) => place.pile);
}

/** Returns where a tap sends a card. A whole column gains nothing by moving to an empty one. @param {HTMLElement} card */
export function best(card) {
  const from = pileOf(card);
  const whole = from.dataset.column && cardsOf(from)[0] === card;
  return destinations(card).find((pile) => !(whole && pile.dataset.column && !topOf(pile)));
}

/** Returns the one card that a card can land on, wherever it lies, in games where there is only one. @param {HTMLElement} card */
export function needed(card) {
  const wanted = keysOf(card).lands[0];
  if (!keysOf(card).carries.includes("*")) return [];
  return all(".column .card[data-keys]").filter((other) =>
    wanted.includes(pileOf(other).dataset.key + keysOf(other).own),
  );
}

/** Returns a move in the notation. @param {HTMLElement} card @param {HTMLElement} pile */
export const notation = (card, pile) => `${pileOf(card).id.slice(1)}>${pile.id.slice(1)}:${groupOf(card).length}`;
