// Looks after outboxes that no table on this page is using.

import { confirm, Failure, isPlay, send } from "../outbox/send.js";
import { channel, site, withOutboxes } from "../outbox/storage.js";

/** @typedef {import("../outbox/storage.js").Held} Held */

/**
 * Sends the whole of an outbox.
 * @param {Held} held
 * @returns {Promise<Failure | undefined>}
 */
export async function flush(held) {
  const { id } = held.box;
  for (let rest = /** @type {Held | undefined} */ (held); rest?.entries.length; ) {
    const reply = await send({ ...rest, box: { ...rest.box, switched: false } }, { keep: true });
    if (reply instanceof Failure) return reply;
    const mine = (/** @type {Held[]} */ all) => all.find(({ box }) => box.id === id);
    rest = mine(
      await withOutboxes((all) => {
        const stored = mine(all);
        if (stored) confirm(stored, reply);
      }),
    );
    channel.postMessage({ outbox: id });
    if (reply.rejected) return new Failure(reply.rejected, true);
  }
}

/** Deletes the copies of a version of the site that the service worker serves, but for one. @param {string} [keep] */
export async function deleteCaches(keep) {
  // Plain http has no caches.
  for (const name of (await globalThis.caches?.keys()) ?? []) {
    if (name.startsWith(cachePrefix) && name !== keep) await caches.delete(name);
  }
}

export const cachePrefix = `arachnid ${site.base}/ `;

/**
 * Deletes what this device holds of players who have left it, except actions that were never sent.
 * @returns {Promise<Held[]>} what is left
 */
export async function forgetDeparted() {
  const here = site.players?.split(" ");
  let forgot = false;
  const left = await withOutboxes((all) => {
    for (const held of [...all]) {
      const { profile, player } = held.box;
      // A device that is linked to its player again may have another id for them.
      const [again] = here?.find((each) => player && each.endsWith(`.${player}`))?.split(".") ?? [];
      if (again && again !== profile) Object.assign(held.box, { profile: again, stamp: Math.random() });
      if (!here || again || (!player && here.some((each) => each.startsWith(`${profile}.`)))) continue;
      // A page from before a player's first action does not know their number yet.
      if (here.includes(`${profile}.0`) && (held.box.chosen ?? 0) > performance.timeOrigin) continue;
      forgot = true;
      if (!held.entries.some(isPlay)) all.splice(all.indexOf(held), 1);
      else
        Object.assign(held.box, {
          name: held.box.supply?.name ?? held.box.name,
          supply: undefined,
          stamp: Math.random(),
        });
    }
  });
  if (forgot && !left.some(({ box }) => box.supply)) await deleteCaches();
  return left;
}
