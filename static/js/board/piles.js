// Reads the board's piles and cards from the page.

/** @param {Element} pile @returns {HTMLElement[]} its cards, from the covered end */
export const cardsOf = (pile) => [.../** @type {NodeListOf<HTMLElement>} */ (pile.querySelectorAll(".card"))];
