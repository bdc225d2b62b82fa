// The outbox of the player at this table: a copy in memory, kept in step with the storage that all tabs share.

import { confirm, isPlay } from "./send.js";
import { channel, storeEntry, withOutboxes } from "./storage.js";

/** @typedef {import("./storage.js").Entry} Entry */
/** @typedef {import("./storage.js").Held} Held */

/** crypto.randomUUID is missing on plain http. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36).padStart(7, "0")).join("");

/** @param {string} profile @param {number} player @returns {Held} */
const blank = (profile, player) => ({
  box: { id: randomId(), profile, player, done: 0, games: [], settings: { options: {} }, stamp: 0 },
  entries: [],
});

/** @type {Held} */
export let mine = blank("", 0);
/** @type {Held[]} the outboxes of this device's other players */
export let others = [];
/** False once the storage has failed. The outbox then lasts only as long as the page. */
export let durable = true;

/** Keeps this tab's numbers apart from another's in the same millisecond. */
const lane = Math.floor(Math.random() * 100);

/** Keeps the outbox in memory alone, as for a lesson. */
export function forgoStorage() {
  durable = false;
}

/**
 * Changes this player's outbox, as it now is in the storage, and reads the result back.
 * @param {(held: Held) => void} [alter]
 * @param {(all: Held[]) => Held | undefined} [find] picks the outbox, if it is not the one in use
 */
export async function change(alter, find = (all) => all.find((held) => held.box.id === mine.box.id)) {
  /** @type {Held | undefined} */
  let found;
  try {
    if (durable) {
      const all = await withOutboxes((all) => {
        found = find(all);
        if (!found && alter) {
          found = structuredClone(mine);
          all.push(found);
        }
        if (found) alter?.(found);
      });
      others = all.filter((held) => held !== found);
    }
  } catch {
    durable = false;
  }
  if (!durable) {
    found = mine;
    alter?.(found);
  }
  if (!found) return;
  // Entries that were added meanwhile are not in what was read.
  const { box, entries } = found;
  const known = new Set(entries.map((entry) => entry.seq));
  const all = [...entries, ...mine.entries.filter((entry) => entry.outbox === box.id && !known.has(entry.seq))];
  mine = { box, entries: all.filter((entry) => entry.seq > box.done).sort((a, b) => a.seq - b.seq) };
}

/** Opens the outbox of the player whose page this is. @param {string} profile @param {import("./send.js").Update} update the page's */
export function open(profile, update) {
  mine = blank(profile, update.player);
  return change(
    (held) => {
      confirm(held, update);
      Object.assign(held.box, { profile, chosen: Date.now(), switched: false });
    },
    (all) => all.find(({ box }) => (box.player ? box.player === update.player : box.profile === profile)),
  );
}

/**
 * Adds an entry. The write is handed to the browser before this returns.
 * @param {Omit<Entry, "outbox" | "seq">} action
 */
export async function add(action) {
  const { box, entries } = mine;
  const seq = Math.max(Date.now() * 100 + lane, (entries.at(-1)?.seq ?? box.done) + 1);
  const entry = { ...action, outbox: box.id, seq };
  entries.push(entry);
  try {
    // Another tab may have signed out, and deleted the outbox. No later page would find the entry without it.
    if (durable && !(await storeEntry(entry)) && isPlay(entry)) await change(() => {});
    channel.postMessage({ outbox: box.id });
  } catch {
    durable = false;
  }
}

/** Gives up an outbox's entries. @param {Held} held */
export function discard({ box, entries }) {
  box.done = entries.at(-1)?.seq ?? box.done;
  box.stamp = Math.random();
}
