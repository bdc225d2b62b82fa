// Shows the frame that is wanted, as soon as it is here.

import { part } from "../board/piles.js";
import { swapBoard } from "../board/swap.js";
import { Frames, Outdated } from "./frames.js";

const screen = part("screen");
const words = part("words");
const frames = new Frames(screen.dataset.frames ?? "");

/** Frames this far from the one shown are fetched before they are needed. */
const lookAhead = 6;

let wanted = 0;

/**
 * Shows the board after a move, unless another is asked for meanwhile.
 * @param {number} move
 * @returns {Promise<boolean>} false if the frame could not be fetched
 */
export async function show(move) {
  wanted = move;
  try {
    while (wanted === move && !frames.get(move)) await frames.load(move);
  } catch (error) {
    if (error instanceof Outdated) location.reload();
    else words.textContent = words.dataset.failed ?? "";
    return false;
  }
  const frame = frames.get(move);
  if (frame && wanted === move) {
    words.textContent = frame.dataset.words ?? "";
    await swapBoard(screen.children[0], frame.innerHTML);
  }
  return true;
}

/** @param {number} move the one shown @param {number} last the game's last move */
export function prepareAround(move, last) {
  const missing = [move, Math.min(move + lookAhead, last), Math.max(move - lookAhead, 0)].find((m) => !frames.get(m));
  // A failure is told when the frame is really wanted.
  if (missing !== undefined) frames.load(missing).catch(() => {});
}

/** @param {boolean} on whether a screen reader should read out each move */
export function announce(on) {
  words.setAttribute("aria-live", on ? "polite" : "off");
}
