// Puts the server's markup on the page, with the cards in motion.

import htmx from "../../htmx/htmx.esm.min.js";
import { beforeChange } from "./motion.js";

// What scripts set on a card must outlive a swap.
htmx.config.morphIgnore.push("style", "tabindex", "open", "data-ui-");

/**
 * Morphs an element into new markup, so that each card keeps its node.
 * @param {Element} target
 * @param {string} text
 * @param {() => void} [amend] changes the board further, before any of it is seen
 */
export async function swapBoard(target, text, amend) {
  const animate = beforeChange();
  await htmx.swap({ text, target, sourceElement: target, swap: "outerMorph" });
  amend?.();
  animate();
}
