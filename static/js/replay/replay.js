// The replay's controls: stepping, scrubbing and playing, by pointer and by keyboard.

import { part } from "../board/piles.js";
import { announce, prepareAround, show } from "./screen.js";

const controls = part("controls");
const slider = /** @type {HTMLInputElement} */ (part("move"));
const count = part("count");
const playButton = part("play");
const speed = /** @type {HTMLSelectElement} */ (part("speed"));
const links = [...controls.querySelectorAll("a")];

const last = Number(slider.max);
const msPerMove = 800;
/** Safari throws if the address changes too often, so it is written once the replay rests. */
const msBeforeAddress = 350;

let at = slider.valueAsNumber;
let addressTimer = 0;
/** @type {object | undefined} stands for the playing that is going on */
let playing;

/** @type {Record<string, () => number>} where each link leads, by its rel */
const ways = { first: () => 0, prev: () => at - 1, next: () => at + 1, last: () => last };

/** @type {Record<string, () => number>} */
const keys = {
  Home: ways.first,
  ArrowLeft: ways.prev,
  ArrowRight: ways.next,
  End: ways.last,
  PageUp: () => at - 10,
  PageDown: () => at + 10,
};

/** @param {number} move */
const inGame = (move) => Math.min(Math.max(move, 0), last);

/** @param {number} move @returns {Promise<boolean>} false if it could not be shown */
async function goTo(move) {
  at = inGame(move);
  slider.valueAsNumber = at;
  count.textContent = String(at);
  for (const link of links) {
    const to = inGame(ways[link.rel]());
    link.search = `?move=${to}`;
    link.setAttribute("aria-disabled", String(to === at));
  }
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?move=${at}`), msBeforeAddress);

  const shown = await show(at);
  if (shown) prepareAround(at, last);
  return shown;
}

/** @param {boolean} on */
function setPlaying(on) {
  if (on === Boolean(playing)) return;
  playing = on ? {} : undefined;
  playButton.classList.toggle("playing", on);
  const label = playButton.dataset.otherLabel ?? "";
  playButton.dataset.otherLabel = playButton.getAttribute("aria-label") ?? "";
  playButton.setAttribute("aria-label", label);
  announce(!on);
}

async function playOrPause() {
  setPlaying(!playing);
  const run = playing;
  if (!run) return;
  let shown = await goTo(at === last ? 0 : at + 1);
  while (shown && playing === run && at < last) {
    await new Promise((wake) => setTimeout(wake, msPerMove / Number(speed.value)));
    if (playing === run) shown = await goTo(at + 1);
  }
  if (playing === run) setPlaying(false);
}

/** @param {number} move */
function stepTo(move) {
  setPlaying(false);
  goTo(move);
}

/** @param {MouseEvent | KeyboardEvent} event */
const isForTheBrowser = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

for (const link of links) {
  link.addEventListener("click", (event) => {
    if (isForTheBrowser(event)) return;
    event.preventDefault();
    stepTo(ways[link.rel]());
  });
}
slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
playButton.addEventListener("click", playOrPause);
controls.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("keydown", (event) => {
  if (isForTheBrowser(event) || event.target === speed) return;
  if (event.key === " " && !(event.target instanceof HTMLButtonElement)) {
    event.preventDefault();
    if (!event.repeat) playOrPause();
  } else if (event.key in keys && event.target !== slider) {
    event.preventDefault();
    stepTo(keys[event.key]());
  }
});
document.addEventListener("visibilitychange", () => setPlaying(false));

prepareAround(at, last);
