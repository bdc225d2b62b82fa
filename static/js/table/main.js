// Brings the table's forms to life. Each module listens for what concerns it.

import { dealIn } from "../board/motion.js";
import { form } from "./page.js";
import "../share.js";
import "./celebration.js";
import "./clock.js";
import "./controls.js";
import "./keyboard.js";
import "./pointer.js";
import "./sound.js";

// The address names the deal, so that it can be kept or passed on, and Back returns to this very game.
history.replaceState(null, "", form.action);

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if ("fresh" in form.dataset && arrival?.type === "navigate") dealIn();
