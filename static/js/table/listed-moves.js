// Reads the moves that the server lists in the notation, which keys cannot express:
// the move that Hint, the coach or a lesson suggests, and multi-step moves.

import { all, cardsOf, groupOf, part, pileOf } from "../board/piles.js";
import { notation } from "./keys.js";
import { game } from "./page.js";

/** Returns the suggested move, if this card is one of those marked for it. @param {HTMLElement} card */
export function suggestedMove(card) {
  const [, from, to, count] = /(.+)>(.+):(.+)/.exec(game.dataset.suggested ?? "") ?? [];
  // A move that is shown ahead of the server removes the marks.
  if (!card.classList.contains("from") || pileOf(card).id !== `p${from}`) return;
  const first = cardsOf(pileOf(card)).at(-Number(count));
  if (first && groupOf(first).includes(card)) return { card: first, to: part(`p${to}`) };
}

/** Returns the columns that a card and those on it can reach only in several steps. @param {HTMLElement} card */
export function multiStepTargets(card) {
  const moves = game.dataset.multiStep?.split(" ");
  return moves ? all(".column").filter((column) => moves.includes(notation(card, column))) : [];
}
