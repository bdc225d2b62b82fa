// On every page but the table: sends what was played with no connection, and says in Settings how this device plays offline.

import { deleteCaches, flush, forgetDeparted } from "./later/other-outboxes.js";
import { isPlay } from "./outbox/send.js";
import { site } from "./outbox/storage.js";

const setting = () => document.documentElement.classList.contains("no-offline");

/** Returns the name of the paragraph that is true of this device. @param {import("./outbox/storage.js").Held[] | undefined} all */
function ability(all) {
  if (!all) return "no-storage";
  if (!site.module) return "no-module";
  if (!globalThis.WebAssembly) return "no-wasm";
  if (setting()) return "off";
  const ready = all.some(({ box }) => box.profile === site.profile && box.supply);
  if (!ready) return Object(navigator).connection?.saveData ? "save-data" : "not-yet";
  return navigator.serviceWorker ? "full" : "open-table";
}

/** Fetches the device's copy of the player's settings again, with the deals and pages that depend on them. */
async function renewSupply() {
  const outbox = await import("./outbox/outbox.js");
  await outbox.change(undefined, (all) => all.find(({ box }) => box.profile === site.profile && box.supply));
  if (!outbox.mine.box.supply || setting()) return;
  const { fetchSupply, saveFiles } = await import("./device/files.js");
  await fetchSupply();
  const { supply } = outbox.mine.box;
  if (supply && supply.version === site.version) await saveFiles(supply);
}

let renewing = Promise.resolve();
function queueRenewal() {
  renewing = renewing.then(renewSupply).catch(() => {});
}

async function run() {
  const all = await forgetDeparted().catch(() => undefined);
  const explain = () => {
    for (const line of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-ability]")))
      line.hidden = line.dataset.ability !== ability(all);
  };
  explain();
  new MutationObserver(explain).observe(document.documentElement, { attributeFilter: ["class"] });
  if (all && setting()) await deleteCaches();

  if (document.getElementById("settings") && all?.some(({ box }) => box.supply)) {
    queueRenewal();
    addEventListener("htmx:after:request", queueRenewal);
  }

  let saved = false;
  for (const held of all ?? []) {
    if (!(await flush(held))) saved ||= held.entries.some(isPlay);
  }
  // These pages were drawn without the games that have just arrived.
  const path = location.pathname.slice(site.base?.length);
  if (saved && site.players && /^\/(records|history|daily|games)/.test(path)) location.reload();
}

// The page serves without this, and the outboxes stay for the next one.
run().catch(() => {});
