// A win throws the cards into a wheel round its panel, which turns and flies apart.

import { air, likeness, moving } from "../board/motion.js";
import { all, part, restingBox, tall } from "../board/piles.js";
import { on, onNextInput } from "./page.js";

const ranks = "A23456789TJQK";
const wheel = 39;
const duration = 4200;

function celebrate() {
  const homes = all(".homes .card:last-of-type");
  if (!moving() || !homes.length) return;
  const { width } = restingBox(homes[0]);
  const panel = part("won").getBoundingClientRect();
  const centre = { x: panel.x + (panel.width - width) / 2, y: panel.y + (panel.height - width * tall) / 2 };
  const radius = Math.hypot(panel.width, panel.height) / 2 + width * 0.3;
  const layer = air(width);

  const ends = Array.from({ length: wheel }, (_, i) => {
    const home = homes[Math.floor(i / ranks.length) % homes.length];
    const card = likeness(home);
    const picture = /** @type {Element} */ (card.querySelector("use"));
    picture.setAttribute("href", (picture.getAttribute("href") ?? "").replace(/#K/, `#${ranks[i % ranks.length]}`));
    layer.append(card);

    const start = restingBox(home);
    const place = (/** @type {{x: number, y: number}} */ at, turns = 0, out = 0) =>
      `translate(${at.x}px,${at.y}px) rotate(${turns}turn) translateY(${-out}px)`;
    const angle = i / wheel - 0.5;
    const path = [
      { transform: place(start), easing: "cubic-bezier(.3,0,.2,1)", opacity: 0 },
      { opacity: 1, offset: 0.03 },
      { transform: place(centre, angle, radius), offset: 0.22 },
      { transform: place(centre, angle + 0.16, radius), offset: 0.76, easing: "ease-in", opacity: 1 },
      { transform: place(centre, angle + 0.3, radius * 2.6), opacity: 0 },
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
