// The game on this device. The table loads this in the background, and from then on waits for no network.

import htmx from "../../htmx/htmx.esm.min.js";
import { dealIn } from "../board/motion.js";
import * as outbox from "../outbox/outbox.js";
import { isPlay } from "../outbox/send.js";
import { site } from "../outbox/storage.js";
import { afterDrawing, drewUpTo, redraw } from "../table/actions.js";
import { closeDialog } from "../table/dialogs.js";
import { form, on, tell } from "../table/page.js";
import * as server from "../table/server.js";
import { fetchSupply, saveFiles } from "./files.js";
import { followLinks } from "./links.js";
import { run, startWorker } from "./module.js";

export { run };

const root = document.documentElement;
const pathNow = () => location.pathname.slice(site.base?.length) || "/";
/** Set when the deals, bests or games in progress may have changed. */
let supplyIsOld = true;
let refreshing = false;

/**
 * Shows another table in place of this one, without the network. It reports whether the device has that table.
 * @param {string} path a deal's, or one that leads to a deal, such as a variant's
 * @param {"push" | "replace"} how it enters the browser's history
 */
export async function showPage(path, how) {
  const seq = outbox.mine.entries.at(-1)?.seq ?? outbox.mine.box.done;
  const result = await run({ table: path, whole: true });
  if (!result?.html) return false;
  const page = new DOMParser().parseFromString(result.html, "text/html");
  const [main, next] = [document, page].map((each) => /** @type {HTMLElement} */ (each.querySelector("main")));
  closeDialog();
  history[`${how}State`](null, "", site.base + result.table);
  await htmx.swap({ text: next.outerHTML, target: main, sourceElement: main, swap: "outerMorph" });
  document.title = page.title;
  root.lang = page.documentElement.lang;
  root.className = page.documentElement.className;
  site.profile = outbox.mine.box.profile;
  delete site.shell;
  drewUpTo(seq);
  supplyIsOld = true;
  for (const event of /** @type {const} */ (["change", "page", "reply"])) tell(event);
  if ("fresh" in form.dataset && how === "push") dealIn();
  return true;
}

/** Brings the supply and the stored files up to date, and marks the page once the device has everything. */
async function refresh() {
  if (refreshing || server.failure) return;
  refreshing = true;
  try {
    supplyIsOld = false;
    await fetchSupply();
    const { supply } = outbox.mine.box;
    if (supply?.version !== site.version || !supply) throw new Error("no supply");
    await saveFiles(supply);
    site.offline = "ready";
  } catch (error) {
    console.warn(error);
    // The next reply shows that the connection is back, and tries again.
    supplyIsOld = true;
  }
  refreshing = false;
}

/** Is called after each reply from the server. */
export function confirmed() {
  if (outbox.mine.entries.length) return;
  if (supplyIsOld) refresh();
  // Taking in the confirmed games now spares the next action that work.
  afterDrawing(() => run({ table: "" }));
}

/** Starts the module. @param {() => void} ready is called when it can take the player's actions */
export async function start(ready) {
  const supplied = () => outbox.mine.box.supply?.version === site.version;
  const fresh = !supplied();
  await Promise.all([startWorker(), fresh && fetchSupply()]);
  if (!supplied()) throw new Error("the device has no supply for this version");
  if ("shell" in site) {
    if (!(await afterDrawing(() => showPage(pathNow() + location.search, "replace"))))
      throw new Error("no such table here");
    site.offline = "ready";
    server.sync(true);
  } else {
    // The first drawing is the slow one.
    await afterDrawing(() => run({ table: server.tablePath() }));
  }
  ready();
  if (outbox.mine.entries.some(isPlay)) redraw(true);
  followLinks(showPage);
  on("win", () => {
    supplyIsOld = true;
  });
  document.addEventListener("visibilitychange", () => {
    supplyIsOld = true;
  });
  addEventListener("popstate", async () => {
    // Leaving draws this table once more, which puts its address back.
    const path = pathNow();
    if (path === server.tablePath()) return;
    tell("leave");
    if (!(await afterDrawing(() => showPage(path, "replace")))) location.replace(site.base + path);
  });
  if (!site.offline) refresh();
}
