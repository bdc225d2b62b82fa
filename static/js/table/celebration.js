// A win throws the cards into a wheel round its panel, which turns and flies apart.

import { cloneCard, flightLayer, motionAllowed } from "../board/motion.js";
import { all, cardAspect, part, restingBox } from "../board/piles.js";
import { on, onNextInput } from "./page.js";

const ranks = "A23456789TJQK";
const wheel = 39;
const duration = 4200;

function celebrate() {
  const homes = all(".finished .card:last-of-type");
  if (!motionAllowed() || !homes.length) return;
  const { width } = restingBox(homes[0]);
  const panel = part("won").getBoundingClientRect();
  const centre = { x: panel.x + (panel.width - width) / 2, y: panel.y + (panel.height - width * cardAspect) / 2 };
  const reach = (/** @type {number} */ side, /** @type {number} */ room) =>
    Math.min(side * 0.62 + width * 0.75, room * 0.52);
  const [across, down] = [reach(panel.width, innerWidth), reach(panel.height, innerHeight)];
  /** @param {number} turns round the panel, from its top @param {number} [out] in radii */
  const onWheel = (turns, out = 1) => {
    const angle = turns * 2 * Math.PI;
    const [x, y] = [centre.x + Math.sin(angle) * across * out, centre.y - Math.cos(angle) * down * out];
    return `translate(${x}px,${y}px) rotate(${turns}turn)`;
  };
  const layer = flightLayer(width);

  const ends = Array.from({ length: wheel }, (_, i) => {
    const home = homes[Math.floor(i / ranks.length) % homes.length];
    const card = cloneCard(home);
    const picture = /** @type {Element} */ (card.querySelector("use"));
    picture.setAttribute("href", (picture.getAttribute("href") ?? "").replace(/#K/, `#${ranks[i % ranks.length]}`));
    layer.append(card);

    const start = restingBox(home);
    // The later cards set off later, and have the more to make up.
    const turns = (i / wheel) * 1.045 - 0.5;
    const round = [0, 1, 2, 3, 4, 5, 6].map((n) => ({
      transform: onWheel(turns + n * 0.025),
      offset: 0.22 + n * 0.09,
    }));
    const path = [
      {
        transform: `translate(${start.x}px,${start.y}px) rotate(0turn)`,
        easing: "cubic-bezier(.3,0,.2,1)",
        opacity: 0,
      },
      { opacity: 1, offset: 0.03 },
      ...round,
      { transform: onWheel(turns + 0.16), offset: 0.8, easing: "ease-in", opacity: 1 },
      { transform: onWheel(turns + 0.25, 2.4), opacity: 0 },
    ];
    card.style.transformOrigin = "center";
    return card.animate(path, { duration, delay: 350 + i * 22, fill: "both" }).finished;
  });

  const stopListening = onNextInput(() => layer.remove());
  Promise.allSettled(ends).then(() => {
    stopListening();
    layer.remove();
  });
}

on("win", celebrate);
