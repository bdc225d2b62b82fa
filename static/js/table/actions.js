// Puts actions in the outbox, and keeps the page showing the confirmed game with the outbox applied.

import { beforeChange } from "../board/motion.js";
import { part } from "../board/piles.js";
import * as outbox from "../outbox/outbox.js";
import { isPlay } from "../outbox/send.js";
import { channel, site } from "../outbox/storage.js";
import { form, painted, setting, tell } from "./page.js";
import { showReply } from "./screen.js";
import * as server from "./server.js";
import { shift } from "./shift.js";

/** @typedef {import("../outbox/storage.js").Entry} Entry */

/** @type {typeof import("../device/main.js") | undefined} the game on this device, once its module is running */
export let device;

export const tab = outbox.randomId().slice(0, 8);

/** The seq of the last entry that is in the markup from the server or the module. For later ones, shift.js only moves the cards. */
let drawn = 0;
/** The seq of the last entry that the player sees, in either way. */
let shown = 0;
/** What the module drew for the last entry. A reply that says the same is not drawn again. */
let predicted = "";
let drawing = Promise.resolve();
let loading = false;

const field = (name = "") => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name))?.value;
const lastSeq = () => outbox.mine.entries.at(-1)?.seq ?? outbox.mine.box.done;

/** Returns the entry for an action that is made now. @param {object} fields */
export function entryOf(fields) {
  const { box, entries } = outbox.mine;
  const behind = entries.some((entry) => entry.seq > drawn && isPlay(entry));
  const rev = behind ? undefined : field("rev");
  return {
    ...fields,
    at: Date.now(),
    table: server.tablePath(),
    rev,
    tab,
    seen: field("seen"),
    options: box.settings.options,
  };
}

/** Shows the moves of the outbox that do not show yet. */
function shiftPending() {
  for (const { seq, table, shift: [cardId, pileId] = [] } of outbox.mine.entries) {
    const [card, pile] = [document.getElementById(cardId), document.getElementById(pileId)];
    if (seq > shown && table === server.tablePath() && card && pile && card.parentElement !== pile) shift(card, pile);
  }
  shown = lastSeq();
}

/** Runs work after all the drawing that has been asked for. @template T @param {() => Promise<T> | T} work */
export function afterDrawing(work) {
  const done = drawing.then(work);
  drawing = done.then(
    () => {},
    () => {},
  );
  return done;
}

/** Resolves when the page shows all that is known. */
export const drawUpToDate = () => drawing;

/** Notes that the page now holds the entries up to seq, and shows the rest on it. @param {number} seq */
export function drewUpTo(seq) {
  drawn = shown = seq;
  shiftPending();
}

/** @param {string} html @param {number} seq of the last entry that it holds @param {boolean} quiet the player has seen this action already */
const draw = (html, seq, quiet) =>
  showReply(html, { quiet, unhurried: !quiet && seq >= lastSeq(), amend: () => drewUpTo(seq) });

/** Leaves out what differs between two drawings of the same table: the frames before it, and the running clock. @param {string} html */
const comparable = (html) =>
  html
    .slice(html.lastIndexOf('<div id="game"'))
    .replace(/ data-ms="\d+" data-runs="(\d?)\d*">[^<]*/, (_, runs) => String(runs > 0));

/** Has the module draw the table. @param {boolean} quiet @param {Promise<unknown>} [notBefore] */
export const redraw = (quiet, notBefore) =>
  afterDrawing(async () => {
    const seq = lastSeq();
    const [result] = await Promise.all([device?.run({ table: server.tablePath() }), notBefore]);
    if (!result?.html) return;
    predicted = comparable(result.html);
    await draw(result.html, seq, quiet);
  });

/**
 * Stores an entry, and sends it.
 * @param {Omit<Entry, "outbox" | "seq">} entry
 * @param {boolean} paintFirst the caller shows all of it, and neither drawing nor sending may delay that
 */
export async function store(entry, paintFirst) {
  const stored = outbox.add(entry);
  shown = lastSeq();
  const frame = entry.shift && (paintFirst || !device) ? painted() : undefined;
  if (device) redraw(!entry.shift, frame);
  server.syncAfter(Promise.all([stored, frame]));
  await stored;
}

/** Has the module carry an action out, then stores and shows it. It reports whether it was allowed. @param {object} fields */
export const actOnDevice = (fields) =>
  afterDrawing(async () => {
    const result = await device?.run({ table: server.tablePath(), action: entryOf(fields) });
    if (!device || !result?.html) return false;
    if (result.entry) {
      server.dropRequests();
      const stored = outbox.add(result.entry);
      server.syncAfter(stored);
      await stored;
    }
    if (result.table !== server.tablePath()) await device.showPage(result.table, "push");
    else await draw(result.html, lastSeq(), false);
    if (result.entry) predicted = comparable(result.html);
    return Boolean(result.entry) || !result.refused;
  });

/** Shows a reply, to this tab or another. @param {import("../outbox/send.js").Reply} reply @param {boolean} asked @param {boolean} ours */
function showAnswer({ html, table, done = 0, followed, stale, refused }, asked, ours) {
  const waiting = outbox.mine.entries.filter((entry) => isPlay(entry) && entry.table === table).length > 0;
  if (!html || table !== server.tablePath()) return Promise.resolve();
  // The device's game is not this one, and stays until the server has it.
  if (waiting && !server.postsForms && !followed?.includes(table) && !asked) return Promise.resolve();
  return afterDrawing(async () => {
    if (table !== server.tablePath() || (device && !asked && drawn > Math.max(done, outbox.mine.box.done))) return;
    const agrees = !asked && comparable(html) === predicted;
    const announced = asked || (ours && (stale || (!device && done > drawn)));
    predicted = "";
    if (agrees) drawn = Math.max(drawn, done);
    else await draw(html, Math.max(done, stale ? outbox.mine.box.done : 0), !announced);
    if (ours && refused && !asked) tell("refusal");
  });
}

server.listeners.reply = async (reply, asked) => {
  await showAnswer(reply, asked, true);
  if ("started" in part("clock").dataset) loadDevice();
  device?.confirmed();
};

/** Fetches the module in the background, unless that is not wanted. */
async function loadDevice() {
  const unwanted = setting("no-offline") || (Object(navigator).connection?.saveData && !outbox.mine.box.supply);
  if (loading || !site.module || !outbox.durable || !globalThis.WebAssembly || (unwanted && !("shell" in site))) return;
  loading = true;
  try {
    const module = await import("../device/main.js");
    await module.start(() => {
      device = module;
    });
  } catch (error) {
    console.warn(error);
    // The table goes on without it, and the next reply tries again.
    loading = Boolean(device);
  }
}

channel.onmessage = async ({ data }) => {
  if (data.outbox !== outbox.mine.box.id) return;
  if (data.hidden === server.tablePath()) tell("othertabhidden");
  await outbox.change();
  if (data.reply) await showAnswer(data.reply, false, false);
  else if (device) await redraw(true);
  else {
    const animate = beforeChange();
    shiftPending();
    tell("change");
    animate();
  }
  // If that tab closes, this one sends what it left.
  if (outbox.mine.entries.length) setTimeout(server.sync, 1000);
};

/** Resolves once the outbox is open, and the page shows what waits in it. */
export const opened = (async () => {
  if (server.postsForms) return outbox.forgoStorage();
  if ("shell" in site) {
    await outbox.change(undefined, (all) =>
      all
        .filter(({ box }) => box.supply)
        .sort((a, b) => (a.box.chosen ?? 0) - (b.box.chosen ?? 0))
        .at(-1),
    );
    await loadDevice();
    if (!device) location.replace(`${site.base}/offline`);
    return;
  }
  const update = JSON.parse(form.dataset.confirmed ?? "");
  const { href, pathname } = location;
  await outbox.open(site.profile ?? "", update);
  const { box, entries } = outbox.mine;
  // At an address such as the home page's, the server chose this game without knowing of the later ones that wait here.
  const elsewhere = (/** @type {Entry} */ entry) =>
    isPlay(entry) && (entry.table !== server.tablePath() || entry.do === "new" || entry.resume);
  if (pathname !== site.base + server.tablePath() && entries.some(elsewhere)) await server.sendAndReopen(href);
  drawn = shown = box.done;
  if (entries.some((entry) => isPlay(entry) && entry.rev === field("rev"))) {
    shiftPending();
    tell("change");
  }
  if (box.supply || "started" in part("clock").dataset) loadDevice();
})();
