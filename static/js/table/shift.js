// Moves cards on the page, ahead of the server.

import { all, cardsOf, groupOf, isDown, pileOf } from "../board/piles.js";
import { liftable } from "./keys.js";

const marks = ["moved", "dealt", "from", "to"];

/**
 * Puts a card, with those on it, on a pile. What that uncovers stays face down until the server answers.
 * @param {HTMLElement} card
 * @param {HTMLElement} to
 */
export function shift(card, to) {
  const from = pileOf(card);
  for (const marked of all(`.board :is(.${marks.join(",.")})`)) marked.classList.remove(...marks);
  for (const moved of groupOf(card)) {
    // moveBefore keeps the focus and the card's picture; some browsers lack it.
    if (to.moveBefore) to.moveBefore(moved, null);
    else to.append(moved);
    moved.classList.add("moved");
  }
  for (const column of [from, to].filter((pile) => pile.dataset.column)) {
    const free = liftable(column);
    for (const each of cardsOf(column)) each.classList.toggle("dim", !isDown(each) && !free.includes(each));
  }
}
