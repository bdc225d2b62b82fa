// Fetches what this device needs to play with no connection: the supply of deals and games, and the site's files.

import { cachePrefix, deleteCaches } from "../later/other-outboxes.js";
import * as outbox from "../outbox/outbox.js";
import { ask, confirm, Failure, permanentPart } from "../outbox/send.js";
import { site } from "../outbox/storage.js";

/**
 * @typedef {object} Supply see internal/web/offline.go
 * @property {string} version
 * @property {string} name the player's
 * @property {string} data for the module
 * @property {string[]} files the addresses of every script, style and picture
 * @property {Record<string, string>} pages for the path of each page that can be read offline, the address of its copy
 * @property {string[]} tables the first parts of the paths that lead to a table
 * @property {string[]} sections those of the site's other pages
 */

/** Fetches a new supply, unless actions wait that the server's games do not hold yet. */
export async function fetchSupply() {
  const { id, profile, stamp } = outbox.mine.box;
  const reply = await ask(`${site.base}/offline/supply?player=${profile}`, {});
  if (reply instanceof Failure || reply.supply.version !== site.version) return;
  await outbox.change((held) => {
    const { box, entries } = held;
    if (box.id !== id || (box.player && box.player !== reply.player)) return;
    if (box.supply && box.supply.version !== site.version) box.games = box.games.map(permanentPart);
    // Games that were deleted elsewhere go too, if nothing has happened here since the request.
    if (box.stamp === stamp && !entries.length) box.games = box.games.slice(-2);
    // A game that this device has had news of meanwhile is newer than the supply's copy.
    const older = (/** @type {{table: string}} */ { table }) =>
      box.stamp !== stamp && box.games.some((game) => game.table === table);
    confirm(held, { ...reply, games: reply.games.filter((/** @type {{table: string}} */ game) => !older(game)) });
    box.supply = reply.supply;
  });
}

/** @param {string} url */
async function fetchWhole(url) {
  const response = await fetch(url);
  if (!response.ok || response.redirected) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Stores the site's files for the service worker. On plain http, where there is none, the browser's own cache has to do. @param {Supply} supply */
export async function saveFiles({ files, pages, tables, sections }) {
  const copies = Object.values(pages);
  if (!navigator.serviceWorker) {
    for (const url of [...files.filter((file) => /\.(css|svg)$|\/later\//.test(file)), ...copies])
      await (await fetchWhole(url)).blob();
    return;
  }
  const name = cachePrefix + copies[0];
  const cache = await caches.open(name);
  const index = `${site.base}/offline/index`;
  if (!(await cache.match(index))) {
    await Promise.all([...files, ...copies].map(async (url) => cache.put(url, await fetchWhole(url))));
    // The service worker uses only a cache that has this, so it never serves half of a version.
    await cache.put(index, new Response(JSON.stringify({ pages, tables, sections })));
  }
  await deleteCaches(name);
  const script = new URL("service-worker.js", import.meta.url);
  const registration = await navigator.serviceWorker.register(script, { scope: `${site.base}/` });
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest && newest.state !== "activated" && newest.state !== "redundant")
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
}
