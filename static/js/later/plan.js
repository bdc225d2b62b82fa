// Previews Hint's whole plan: ghosts make its moves in turn, and the board stays as it is.

import { cloneCard, flightLayer, motionAllowed, pace } from "../board/motion.js";
import { restingBox } from "../board/piles.js";
import { on, onNextInput } from "../table/page.js";

/** @typedef {import("../board/piles.js").Box} Box */

const flightTime = 420;
const restTime = 330;
/** How far a ghost lies below the card under it, in card widths. */
const overlap = 0.3;

let stop = () => {};

/** @param {string[][]} moves for each, the ids of its cards, and then of the card or pile that they go on */
async function preview(moves) {
  const first = document.getElementById(moves[0][0]);
  if (!first) return;
  const { width } = restingBox(first);
  const layer = flightLayer(width);
  /** @type {Map<HTMLElement, {ghost: HTMLElement, box: Box}>} */
  const ghosts = new Map();
  /** @type {Animation[]} */
  const fades = [];
  const stopListening = onNextInput(() => stop());
  stop = () => {
    stopListening();
    layer.remove();
    for (const fade of fades) fade.cancel();
  };
  const boxOf = (/** @type {HTMLElement} */ element) =>
    ghosts.get(element)?.box ?? (element.matches(".card") ? restingBox(element) : element.getBoundingClientRect());
  const at = (/** @type {Box} */ box) => ({ transform: `translate(${box.x}px,${box.y}px)` });

  for (const ids of moves) {
    const cards = ids.flatMap((id) => document.getElementById(id) ?? []);
    const target = cards.pop();
    // A card deep in the waste or a foundation is not drawn.
    if (!target || cards.length < ids.length - 1) break;
    const base = boxOf(target);
    const x = base.x + (base.width - width) / 2;
    cards.forEach((card, i) => {
      const box = { x, y: base.y + (i + Number(target.matches(".card"))) * width * overlap, width, height: 0 };
      const ghost = layer.appendChild(ghosts.get(card)?.ghost ?? cloneCard(card));
      const duration = motionAllowed() ? flightTime * pace : 0;
      ghost.animate([at(boxOf(card)), at(box)], { duration, easing: "ease-in-out", fill: "forwards" });
      if (!ghosts.has(card)) fades.push(card.animate({ opacity: 0 }, { fill: "forwards" }));
      ghost.style.opacity = "0.9";
      ghosts.set(card, { ghost, box });
    });
    await wait(flightTime + restTime);
    if (!layer.isConnected) return;
  }
  await wait(2 * restTime);
  if (layer.isConnected) stop();
}

const wait = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time * pace));

/** @param {string} moves the value of the Preview button */
export function previewPlan(moves) {
  stop();
  preview(moves.split(",").map((move) => move.split(" ")));
}

on("change", () => stop());
addEventListener("resize", () => stop());
