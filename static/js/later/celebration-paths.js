// The ways that cards fly after a win. Places run from 0 to 1 across and down the window, so each fits any screen.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {{delay: number, duration: number, points: (Place & {turns: number})[]}} Flight */

/** Samples a path at times from 0 to 1. @param {(t: number) => Flight["points"][0]} at */
const sample = (at) => Array.from({ length: 49 }, (_, n) => at(n / 48));

/** @param {number} from @param {number} to @param {number} share */
const mix = (from, to, share) => from + (to - from) * share;

/** Slows to a stop at 1, and stays there. @param {number} t */
const easeOut = (t) => 1 - (1 - Math.min(t, 1)) ** 3;

/**
 * Each gives the flight of one card, from its place in the pack (0 to 1) and the pile that it starts on.
 * @type {Record<string, (order: number, home: Place) => Flight>}
 */
export const celebrations = {
  // The cards form a ring, which turns.
  wheel: (order, home) => ({
    delay: order * 700,
    duration: 3000,
    points: sample((t) => {
      const [turns, out] = [order * 1.06 - 0.5 + t * 0.25, easeOut(t * 4)];
      const angle = turns * 2 * Math.PI;
      const [x, y] = [0.5 + 0.45 * Math.sin(angle), 0.5 - 0.45 * Math.cos(angle)];
      return { x: mix(home.x, x, out), y: mix(home.y, y, out), turns: turns * out };
    }),
  }),

  // They follow each other from a top corner, bouncing along the foot of the window.
  bounce: (order) => ({
    delay: order * 1500,
    duration: 2200,
    points: sample((t) => ({
      x: t,
      y: 1 - (1 - 0.7 * t) * Math.abs(Math.cos(t * 3 * Math.PI)),
      turns: 0,
    })),
  }),

  // They are thrown up from the middle, and tumble down to both sides.
  fountain: (order) => {
    const side = Math.sin(order * 97);
    return {
      delay: order * 2000,
      duration: 1700,
      points: sample((t) => ({
        x: 0.5 + 0.47 * side * t,
        y: 0.97 - (0.94 - 0.3 * Math.abs(side)) * 4 * t * (1 - t),
        turns: side * t,
      })),
    };
  },
};
