// Ticks the game's clock, and records when the cards go out of sight and come back.

import { part } from "../board/piles.js";
import * as outbox from "../outbox/outbox.js";
import { site } from "../outbox/storage.js";
import { opened, tab } from "./actions.js";
import { can, on, setting } from "./page.js";
import { enqueue } from "./queue.js";
import { sendBeforeClosing } from "./server.js";

let timer = 0;
/** The most that has been shown of this game, in ms. A late reply does not set the display back. */
let shown = 0;

const started = () => "started" in part("clock").dataset;

/** @param {number} ms */
function format(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** Runs on from the time in the markup, waking once a second. */
function wind() {
  clearTimeout(timer);
  const clock = part("clock");
  // A win shows its recorded time, or that it has none.
  if (part("won") || "untimed" in clock.dataset) {
    shown = 0;
    return;
  }
  const [from, runsFor, since] = [Number(clock.dataset.ms), Number(clock.dataset.runs), performance.now()];
  // A game that another tab has put in this one's place shows its own time.
  if (!started() || shown - from > 60_000) shown = 0;
  const tick = () => {
    const ran = Math.min(performance.now() - since, runsFor);
    shown = Math.max(shown, from + ran);
    clock.textContent = format(shown);
    if (ran < runsFor && !document.hidden && !setting("hide-clock"))
      timer = setTimeout(tick, 1000 - ((from + ran) % 1000));
  };
  tick();
}

function hide() {
  clearTimeout(timer);
  if (!started() || !can("play")) return;
  // With no connection, the display goes on from here.
  part("clock").dataset.ms = String(shown);
  enqueue({ fields: { do: "hidden" }, quiet: true });
  sendBeforeClosing();
}

/** Starts the clock again. Either way the reply brings the true board, which another tab may have changed. */
function show() {
  if (document.hidden) return;
  wind();
  enqueue({ fields: started() && can("play") ? { do: "shown" } : undefined, quiet: true });
}

/** An earlier page may have left entries that stopped the clock, and the server drew this one without them. */
let mayBeAhead = false;
const earlierEntryWaits = () => outbox.mine.entries.some((entry) => entry.tab !== tab);
opened.then(() => {
  mayBeAhead = earlierEntryWaits();
});

on("reply", () => {
  if (mayBeAhead) shown = 0;
  mayBeAhead &&= earlierEntryWaits();
  wind();
});
on("leave", hide);
on("othertabhidden", show);
on("page", () => {
  shown = 0;
  show();
});
document.addEventListener("visibilitychange", () => (document.hidden ? hide() : show()));

wind();
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if ((started() && can("play")) || (arrival?.type === "back_forward" && !("shell" in site))) show();
