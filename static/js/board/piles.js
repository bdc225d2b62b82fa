// Reads the board's piles and cards from the page.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {string} selector @param {ParentNode} [within] */
export const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | null} */
export const one = (selector, within = document) => within.querySelector(selector);

/** Returns an element that the page always has. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Returns a pile's cards, from the covered end. @param {Element} pile */
export const cardsOf = (pile) => all(".card", pile);

/** @param {Element} pile */
export function topOf(pile) {
  const last = /** @type {HTMLElement | null} */ (pile.lastElementChild);
  return last?.classList.contains("card") ? last : undefined;
}

/** @param {Element} card */
export const pileOf = (card) => /** @type {HTMLElement} */ (card.parentElement);

/** Returns a card and those that lie on it. @param {HTMLElement} card */
export function groupOf(card) {
  const cards = cardsOf(pileOf(card));
  return cards.slice(cards.indexOf(card));
}

/** @param {Element} card */
export const isDown = (card) => card.classList.contains("down");

/** A card's height, in widths. */
export const cardAspect = 1.4;

/**
 * Returns where a card lies when it is not in motion.
 * @param {HTMLElement} card
 * @param {Box} [pile] its pile's box, if that is known
 * @returns {Box}
 */
export function restingBox(card, pile = pileOf(card).getBoundingClientRect()) {
  const width = card.offsetWidth;
  return { x: pile.x + card.offsetLeft, y: pile.y + card.offsetTop, width, height: width * cardAspect };
}

/** @param {Box} box @param {number} x @param {number} y */
export const contains = (box, x, y) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** @type {Map<string, Element[]>} the elements that have each mark */
const marked = new Map();

/** Gives a mark to these elements and no others. @param {string} name @param {Element[]} elements */
export function mark(name, elements) {
  const attribute = `data-ui-${name}`;
  for (const element of marked.get(name) ?? []) {
    if (!elements.includes(element)) element.removeAttribute(attribute);
  }
  marked.set(name, elements);
  for (const element of elements) element.toggleAttribute(attribute, true);
}
