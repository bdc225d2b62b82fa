// The table's entry point. Importing a module installs its event listeners.

import "./fallback.js";
import { dealIn } from "../board/motion.js";
import { form, game, on, setting } from "./page.js";
import "../share.js";
import "./clock.js";
import "./controls.js";
import "./double-tap.js";
import "./keyboard.js";
import "./pointer.js";

/** Puts the deal, or the lesson's step, in the address bar, for sharing, Back and reload. */
function updateAddress() {
  if ("shell" in document.documentElement.dataset) return;
  const { href } = new URL(game.dataset.address ?? form.action, location.href);
  if (href !== location.href) history.replaceState(null, "", href);
}

// The scripts in js/later are left out of a first visit. With no connection they may be missing, and play goes on.
const celebration = () => import("../later/celebration.js").catch(() => undefined);
on("move", celebration);
on("win", async () => (await celebration())?.celebrate());
const loadSound = () => setting("sound") && import("../later/sound.js").catch(() => {});
loadSound();
on("page", loadSound);

updateAddress();
on("reply", updateAddress);

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if ("fresh" in form.dataset && navigation?.type === "navigate") dealIn();
