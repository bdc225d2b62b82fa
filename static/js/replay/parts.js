// Keeps the summary, the graph and the list of moves up to date: while a review fills in, and as the list turns a page.

import htmx from "../../htmx/htmx.esm.min.js";
import { all, one, part } from "../board/piles.js";
import { fetchMarkup, Outdated } from "./frames.js";

const pollTime = 600;
const retryTime = 3000;
const address = (part("screen").dataset.frames ?? "").replace("/frames?", "?");
const back = new URLSearchParams(location.search).get("back") ?? "";

let current = 0;
let timer = 0;
let fetching = false;
let onNewStage = () => {};

const row = () => one(`#move-list [data-move="${current}"]`);
const stageNow = () => one("#summary")?.dataset.stage;

/** Marks a position in the list and among the key moments, and scrolls the list to it. @param {number} move */
export function markMove(move) {
  const list = part("move-list");
  current = move;
  for (const marked of all("[aria-current]", list)) marked.removeAttribute("aria-current");
  for (const moment of all(".moments li")) {
    moment.toggleAttribute("data-ui-current", moment.dataset.position === String(move));
  }
  row()?.setAttribute("aria-current", "true");
  schedule(pollTime);
}

/** Scrolls the list alone, since scrollIntoView would move the page too. */
export function revealRow() {
  const [list, box] = [part("move-list"), row()?.getBoundingClientRect()];
  const view = list.getBoundingClientRect();
  if (box && (box.top < view.top + 2 * box.height || box.bottom > view.bottom - box.height)) {
    list.scrollTop += box.top - view.top - view.height / 2;
  }
}

/** @param {number} wait */
function schedule(wait) {
  if (timer || fetching || (row() && !one("#summary[data-working]"))) return;
  timer = setTimeout(refresh, row() ? wait : wait / 4);
}

async function refresh() {
  const [stage, hadRow] = [stageNow(), row()];
  let wait = pollTime;
  [timer, fetching] = [0, true];
  try {
    const parts = await fetchMarkup(`${address}&${new URLSearchParams({ move: String(current), back })}`);
    for (const each of [...parts.children]) {
      const target = part(each.id);
      await htmx.swap({ text: each.outerHTML, target, sourceElement: target, swap: "outerMorph" });
    }
  } catch (error) {
    if (error instanceof Outdated) return location.reload();
    wait = retryTime;
  }
  markMove(current);
  if (!hadRow) revealRow();
  fetching = false;
  schedule(wait);
  if (stageNow() !== stage) onNewStage();
}

/** @param {() => void} listener is called when the review has more to say in the frames */
export function watchReview(listener) {
  onNewStage = listener;
}
