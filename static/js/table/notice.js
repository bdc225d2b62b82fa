// The quiet mark that says that something waits to be sent, and the dialog behind it.

import { all, one, part } from "../board/piles.js";
import * as outbox from "../outbox/outbox.js";
import { isPlay, packed } from "../outbox/send.js";
import { closeDialog, showDialog } from "./dialogs.js";
import { announce, tell } from "./page.js";
import * as server from "./server.js";

let before = "";
/** @type {HTMLElement | undefined} the words with which an action was last refused for want of a connection */
let refusal;

const refusedOther = () => outbox.others.find(({ box }) => box.id === server.refusedOutbox?.id);

/** Returns the outbox that the dialog is about. After a switch of players, that may be the last player's. */
const subject = () =>
  (!server.failure?.lasting &&
    (refusedOther() ??
      [outbox.mine, ...outbox.others.filter(({ box }) => box.supply)].find(({ entries }) => entries.some(isPlay)))) ||
  outbox.mine;

function state() {
  const waiting = subject().entries.some(isPlay);
  if (server.failure?.lasting || (refusedOther() && waiting)) return waiting ? "refused" : "unavailable";
  if (server.failure && waiting) return outbox.durable || server.postsForms ? "waiting" : "unstored";
  if (server.failure) return "offline";
  return outbox.mine.box.diverged ? "diverged" : "";
}

/** Brings the mark and the dialog up to date. */
export function showConnection() {
  const now = state();
  const mark = part("offline");
  if (now === before && mark.hidden === !now) return;
  mark.hidden = !now;
  mark.dataset.state = now;
  for (const each of all("[data-when]")) each.hidden = !each.dataset.when?.split(" ").includes(now);
  part("outbox-cause").textContent =
    (server.failure ?? (now === "refused" ? server.refusedOutbox : undefined))?.words ?? "";
  if (now !== before && now) announce(one("[data-when]:not([hidden])", mark)?.textContent ?? "");
  // These need the player's attention. The others pass by themselves.
  if (now !== before && (now === "diverged" || (server.failure?.lasting && now))) showDialog("outbox");
  if (!now && one("#outbox[open]")) closeDialog();
  if (!now && refusal?.isConnected && refusal.textContent === refusal.dataset.uiWords) {
    refusal.remove();
    part("status").classList.remove("refusal");
  }
  before = now;
}

/** Says that an action needs the server. @param {"action" | "coach" | "page" | "deal"} what */
export function refuseOffline(what) {
  const line = document.createElement("p");
  line.textContent = server.failure?.words || (part("offline").dataset[what] ?? "");
  // A later drawing may use the same element for other words.
  line.dataset.uiWords = line.textContent;
  refusal = line;
  closeDialog();
  part("status").classList.add("refusal");
  one("#status > p")?.remove();
  part("status").prepend(line);
  announce(line.textContent);
  tell("refusal");
}

function saveAsFile() {
  const file = new Blob([JSON.stringify(packed(subject()))], { type: "application/json" });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: "arachnid-unsent.json",
  }).click();
}

async function discard() {
  if (!confirm(part("outbox-discard").dataset.confirm)) return;
  const { id } = subject().box;
  await outbox.change(outbox.discard, (held) => held.find(({ box }) => box.id === id));
  location.reload();
}

addEventListener("click", ({ target }) => {
  const { id } = /** @type {Element} */ (target).closest("button") ?? {};
  if (id === "outbox-save") saveAsFile();
  if (id === "outbox-retry") location.reload();
  if (id === "outbox-discard") discard();
});

// Once read, the notice of a diverged game has done its work.
for (const type of ["close", "pagehide"]) {
  addEventListener(
    type,
    async () => {
      if (before !== "diverged" || (type === "close" && one("#outbox[open]"))) return;
      await outbox.change(({ box }) => Object.assign(box, { diverged: false, stamp: Math.random() }));
      showConnection();
    },
    true,
  );
}
