// With no connection, follows the table's links as far as this device can, and never leaves for the browser's error page.

import { part } from "../board/piles.js";
import * as outbox from "../outbox/outbox.js";
import { site } from "../outbox/storage.js";
import { actOnDevice, afterDrawing, drawUpToDate } from "../table/actions.js";
import { showDialog } from "../table/dialogs.js";
import { refuseOffline } from "../table/notice.js";
import { can, tell } from "../table/page.js";
import * as server from "../table/server.js";

/** @type {typeof import("./main.js").showPage} */
let showPage;

/** Shows the stored copy of a page over the table. @param {string} url */
async function showCopy(url) {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) return refuseOffline("page");
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: await response.text() });
  frame.title = part("stored-page-title").textContent ?? "";
  frame.onload = () => {
    frame.contentDocument?.querySelector(".masthead")?.remove();
    frame.contentDocument?.addEventListener("click", (event) => {
      const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
      if (href) event.preventDefault();
      if (href?.startsWith("#")) frame.contentDocument?.getElementById(href.slice(1))?.scrollIntoView();
      else if (href) go(new URL(href, location.href));
    });
  };
  part("stored-page-body").replaceChildren(frame);
  showDialog("stored-page");
}

/** Lists the players whose games this device has. */
function choosePlayer() {
  const held = [outbox.mine, ...outbox.others].filter(({ box }) => box.supply?.version === site.version);
  part("stored-players-body").replaceChildren(
    ...held.map(({ box }) => {
      const button = Object.assign(document.createElement("button"), {
        className: "button",
        textContent: box.supply?.name,
      });
      button.dataset.player = box.profile;
      button.classList.toggle("primary", box === outbox.mine.box);
      button.onclick = () => switchTo(box.id);
      return button;
    }),
  );
  showDialog("stored-players");
}

/** @param {string} id an outbox's */
async function switchTo(id) {
  if (id !== outbox.mine.box.id && can("play") && "started" in part("clock").dataset)
    await actOnDevice({ do: "pause" });
  await afterDrawing(async () => {
    await outbox.change(
      ({ box }) => Object.assign(box, { chosen: Date.now(), switched: true, stamp: Math.random() }),
      (all) => all.find(({ box }) => box.id === id),
    );
    await showPage("/", "replace");
  });
  server.syncEveryone();
}

/** @param {URL} url */
async function go(url) {
  if (await server.reachable()) return location.assign(url);
  const path = url.pathname.slice(site.base?.length) || "/";
  const { pages = {}, tables = [] } = outbox.mine.box.supply ?? {};
  if (pages[path]) return showCopy(pages[path]);
  if (path === "/players") return choosePlayer();
  if (!tables.includes(path.split("/")[1]) || path.split("/").length > 3) return refuseOffline("page");
  tell("leave");
  if (!(await afterDrawing(() => showPage(path + url.search, "push")))) {
    tell("page");
    // That starts the clock again and draws the table, which would wipe the words.
    await drawUpToDate();
    refuseOffline("deal");
  }
}

/** @param {typeof showPage} show */
export function followLinks(show) {
  showPage = show;
  const ours = (/** @type {URL} */ url) =>
    url.origin === location.origin && `${url.pathname}/`.startsWith(`${site.base}/`);
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href]:not([href^='#'], [download])");
    const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!(link instanceof HTMLAnchorElement) || !plain || !ours(new URL(link.href))) return;
    event.preventDefault();
    go(new URL(link.href));
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.method !== "get") return;
    event.preventDefault();
    const url = new URL(form.action);
    for (const [name, value] of new FormData(form)) url.searchParams.set(name, String(value));
    go(url);
  });
}
