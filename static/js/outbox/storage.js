// Keeps outboxes in IndexedDB, which outlives a killed browser and, unlike the Cache API, works on plain http.

/**
 * @typedef {object} Entry an action, as docs/offline.md describes it
 * @property {string} outbox
 * @property {number} seq
 * @property {number} at
 * @property {string} table
 * @property {string} [rev]
 * @property {string} [do]
 * @property {string} [move]
 * @property {string} [card]
 * @property {string} [to]
 * @property {string} [resume]
 * @property {string} [tab]
 * @property {string} [seen]
 * @property {object} [options]
 * @property {string[]} [shift] the ids of a card, its new pile and its old one, to show it without the module
 */

/**
 * @typedef {object} Outbox one player's part of the storage
 * @property {string} id
 * @property {string} profile the player's id in this browser's forms
 * @property {number} player their number on the server, or 0 before their first action
 * @property {number} done the seq of the last entry that is over with
 * @property {{table: string, stored: boolean, received?: number, snapshot: {State: object, At: number}}[]} games as the server last confirmed them
 * @property {{options: object, language?: string}} settings
 * @property {string} [name] the name of a player who has left the device
 * @property {number} stamp changes whenever the rest does
 * @property {number} [chosen] when this player last sat down at the table
 * @property {boolean} [switched] they did so with no connection, so the server has yet to hear of it
 * @property {boolean} [diverged] the player has yet to be told that a game was kept twice
 * @property {import("../device/files.js").Supply} [supply]
 */

/** @typedef {{box: Outbox, entries: Entry[]}} Held an outbox, and its entries in order */

/** What the server says of the site and this browser (templates/offline.go). */
export const site = document.documentElement.dataset;

/** Tells this site's other tabs of each change. */
export const channel = new BroadcastChannel(site.storage ?? "");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

async function open() {
  const request = indexedDB.open(site.storage ?? "", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("outboxes", { keyPath: "id" });
    request.result.createObjectStore("entries", { keyPath: ["outbox", "seq"] });
  };
  // Safari sometimes never answers. The table then goes on as it does with no storage.
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, 10_000, new Error("the storage does not open")));
  database = await Promise.race([result(request), late]);
  // Safari closes it under a page that has been in the background.
  database.onclose = () => {
    database = opening = undefined;
  };
  return database;
}

/**
 * Runs work in one transaction, and resolves when that is committed. Once the database is open, it begins before this returns.
 * @template T
 * @param {(outboxes: IDBObjectStore, entries: IDBObjectStore) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(work) {
  opening ??= open();
  const tx = (database ?? (await opening)).transaction(["outboxes", "entries"], "readwrite");
  const committed = new Promise((resolve, reject) => {
    tx.oncomplete = resolve;
    tx.onabort = () => reject(tx.error);
  });
  return (await Promise.all([work(tx.objectStore("outboxes"), tx.objectStore("entries")), committed]))[0];
}

/** @param {string} id @param {number} [last] */
const entriesOf = (id, last = Infinity) => IDBKeyRange.bound([id, 0], [id, last]);

/** Stores an entry, and counts the stored outboxes that it belongs to: 1 or 0. @param {Entry} entry */
export const storeEntry = (entry) =>
  transact((outboxes, entries) => {
    entries.add(entry);
    const count = result(outboxes.count(entry.outbox));
    // Without this the browser waits to see whether more is written, and a page that is closing would lose it.
    entries.transaction.commit();
    return count;
  });

/**
 * Reads every outbox, lets change alter the list, and stores those whose stamp it changed.
 * Entries that are done are deleted, and so is an outbox that change removes.
 * @param {(all: Held[]) => void} [change]
 * @returns {Promise<Held[]>}
 */
export const withOutboxes = (change) =>
  transact(async (outboxes, entries) => {
    /** @type {[Outbox[], Entry[]]} */
    const [boxes, stored] = await Promise.all([result(outboxes.getAll()), result(entries.getAll())]);
    const stamps = new Map(boxes.map((box) => [box.id, box.stamp]));
    const all = boxes.map((box) => ({ box, entries: stored.filter((entry) => entry.outbox === box.id) }));
    change?.(all);
    for (const held of all) {
      const { id, stamp, done } = held.box;
      held.entries = held.entries.filter((entry) => entry.seq > done);
      if (stamps.get(id) !== stamp) {
        outboxes.put(held.box);
        entries.delete(entriesOf(id, done));
      }
      stamps.delete(id);
    }
    for (const id of stamps.keys()) {
      outboxes.delete(id);
      entries.delete(entriesOf(id));
    }
    return all;
  });
