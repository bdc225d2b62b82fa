// Brings the table's forms to life. Each module listens for what concerns it.

import "./fallback.js";
import { dealIn } from "../board/motion.js";
import { form, game, on } from "./page.js";
import "../share.js";
import "./celebration.js";
import "./clock.js";
import "./controls.js";
import "./keyboard.js";
import "./pointer.js";
import "./sound.js";

/** The address names the deal, or a lesson's step, so that it can be passed on, and Back or a reload returns here. */
function keepAddress() {
  const { href } = new URL(game.dataset.address ?? form.action, location.href);
  if (href !== location.href) history.replaceState(null, "", href);
}

keepAddress();
on("reply", keepAddress);

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if ("fresh" in form.dataset && arrival?.type === "navigate") dealIn();
