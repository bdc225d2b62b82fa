// Keeps the server up to date with the outbox, and asks it for what only it can do.

import * as outbox from "../outbox/outbox.js";
import { ask, beacon, confirm, Failure, isPlay, send } from "../outbox/send.js";
import { channel, site } from "../outbox/storage.js";
import { form } from "./page.js";

/** @typedef {import("../outbox/send.js").Reply} Reply */
/** @typedef {import("../outbox/storage.js").Entry} Entry */
/** @typedef {{action: () => Omit<Entry, "outbox" | "seq">, settle: (reply?: Reply) => void}} Request */

/** A lesson's table has no game on the server. Its actions are posted one by one, as its form would post them. */
export const postsForms = !("confirmed" in form.dataset);

/** Returns the table's path below the site's. */
export const tablePath = () => new URL(form.action).pathname.slice(site.base?.length);

/** A request that takes longer counts as no connection, until it is answered. */
const timeLimit = 3000;

/** @type {Failure | undefined} why the last request got no reply */
export let failure;
/** @type {{id: string, words: string} | undefined} another player's outbox that the server will not take */
export let refusedOutbox;

/** @type {Request[]} actions that are not stored, and so are never sent twice */
const requests = [];
let wantsTable = false;
let wantsOthers = !postsForms;
/** Whether the entries have had to wait. If so they are kept, even when the game has gone on elsewhere. */
let waited = false;
/** @type {Promise<void> | undefined} */
let running;
let wake = () => {};
/** @type {Promise<unknown> | undefined} what the next request waits for */
let sendAfter;

/** What to do with a reply, and when the connection's state changes. The queue fills these in. */
export const listeners = {
  /** @type {(reply: Reply, asked: boolean) => Promise<void>} asked is set if the reply answers a request */
  reply: async () => {},
  change: () => {},
};

export const answered = () => !running;

/** @param {Failure | undefined} why */
function setFailure(why) {
  failure = why;
  if (why) {
    waited = true;
    for (const request of requests.splice(0)) request.settle();
  }
  listeners.change();
}

/** @param {Entry | undefined} entry @param {object | undefined} live @returns {Promise<Reply | Failure>} */
function post(entry, live) {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  for (const [name, value] of Object.entries(entry ?? live ?? {})) {
    if (["do", "move", "card"].includes(name)) body.set(name, value);
  }
  return ask(form.action, entry || live ? { method: "POST", body } : {}, async (response) => {
    const html = await response.text();
    if (!html.startsWith('<div id="game"')) throw new Error("not a table");
    // The moves behind a refused one were made on a board that the server never had.
    const done = (response.ok ? entry : outbox.mine.entries.at(-1))?.seq;
    return { ...outbox.mine.box, done, html, table: tablePath(), refused: !response.ok, version: site.version };
  });
}

/** Makes one round trip, and reports whether it was answered. */
async function exchange() {
  await outbox.change();
  const { box, entries } = outbox.mine;
  const request = postsForms && entries.length ? undefined : requests.shift();
  const live = request?.action();
  const keep = waited || entries.filter(isPlay).length > 1 || entries[0]?.at < performance.timeOrigin;
  wantsTable = false;

  const slow = setTimeout(() => setFailure(new Failure()), timeLimit);
  const reply = await (postsForms ? post(entries[0], live) : send(outbox.mine, { table: tablePath(), live, keep }));
  clearTimeout(slow);
  if (reply instanceof Failure || box.id !== outbox.mine.box.id) {
    wantsTable = true;
    request?.settle();
    if (reply instanceof Failure) setFailure(reply);
    return !(reply instanceof Failure);
  }

  await outbox.change((held) => {
    // One tap on a board that was out of date is refused. More than that is a game worth keeping.
    if (reply.stale && held.entries.filter(isPlay).length === 1) outbox.discard(held);
    confirm(held, reply.stale ? { ...reply, done: held.box.done } : reply);
    if (box.switched) held.box.switched = false;
  });
  waited &&= outbox.mine.entries.length > 0;
  setFailure(reply.rejected ? new Failure(reply.rejected, true) : undefined);
  const otherLanguage = !postsForms && reply.settings.language !== document.documentElement.lang;
  if (otherLanguage && !outbox.mine.entries.length && reply.version === site.version) location.reload();
  if (reply.version !== site.version) {
    request?.settle();
    // The rest of the outbox goes first, by the release that wrote it.
    if (!outbox.mine.entries.length) await reloadForUpgrade();
  } else {
    if (!postsForms) channel.postMessage({ outbox: box.id, reply });
    await listeners.reply(reply, Boolean(request));
    request?.settle(reply);
  }
  return !failure;
}

const otherOutboxes = () => import("../later/other-outboxes.js").catch(() => undefined);

async function reloadForUpgrade() {
  await (await otherOutboxes())?.deleteCaches().catch(() => {});
  location.reload();
  await new Promise(() => {});
}

/** Sends the outbox, and then opens an address in this page's place. It returns only if the outbox was not sent. @param {string} href */
export async function sendAndReopen(href) {
  const others = await otherOutboxes();
  if (!others || (await others.flush(outbox.mine).catch(() => true))) return;
  history.replaceState(null, "", href);
  location.reload();
  await new Promise(() => {});
}

async function sendOthers() {
  wantsOthers = false;
  const others = outbox.others.length ? await otherOutboxes() : undefined;
  if (!others) return;
  for (const held of await others.forgetDeparted().catch(() => [])) {
    if (held.box.id === outbox.mine.box.id) continue;
    const why = await others.flush(held).catch(() => undefined);
    if (why?.lasting) refusedOutbox = { id: held.box.id, words: [held.box.name, why.words].filter(Boolean).join(": ") };
    else if (why) wantsOthers = true;
  }
  listeners.change();
}

async function run() {
  await sendAfter;
  if (wantsOthers && outbox.durable) await sendOthers();
  for (let wait = 250; wantsTable || requests.length || outbox.mine.entries.length || outbox.mine.box.switched; ) {
    await sendAfter;
    if (await exchange()) {
      wait = 250;
      if (wantsOthers && outbox.durable) await sendOthers();
      continue;
    }
    if (failure?.lasting) break;
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
      setTimeout(resolve, wait);
    });
    wait = Math.min(wait * 2, document.hidden ? 60_000 : 5000);
  }
  running = undefined;
  listeners.change();
}

/** Sends what waits. @param {boolean} [withTable] ask for the table even if nothing does */
export function sync(withTable = false) {
  wantsTable ||= withTable;
  if (withTable) wake();
  if (!failure?.lasting || withTable) running ??= Promise.resolve().then(run);
}

/** Sends what waits, once something else is done. @param {Promise<unknown>} until */
export function syncAfter(until) {
  sendAfter = until;
  sync();
}

/** Sends the outboxes of this device's other players too. */
export function syncEveryone() {
  wantsOthers = true;
  sync(true);
}

/**
 * Has the server carry an action out, after the outbox. With no connection it resolves to nothing, at once.
 * @param {Request["action"]} action gives it at the moment of sending
 * @returns {Promise<Reply | undefined>}
 */
export function request(action) {
  if (failure) {
    sync(true);
    return Promise.resolve(undefined);
  }
  return new Promise((settle) => {
    requests.push({ action, settle });
    sync();
  });
}

/** Sends the outbox from a page that may be closing, and tells the other tabs, so that one of them keeps the clock running. */
export function sendBeforeClosing() {
  if (postsForms) return;
  channel.postMessage({ outbox: outbox.mine.box.id, hidden: tablePath() });
  if (!failure) beacon(outbox.mine);
}

/** Forgets the requests that are not on their way, since they are about a board that has changed. */
export function dropRequests() {
  for (const dropped of requests.splice(0)) dropped.settle(/** @type {Reply} */ ({}));
}

/** Sends what waits, and reports whether the server answers. */
export async function reachable() {
  sync(true);
  while (running && !failure) await Promise.race([running, new Promise((resolve) => setTimeout(resolve, 100))]);
  // After a refusal the player must still get to the pages that can end it.
  return !failure || failure.lasting;
}

/** Posts as a plain form, and leaves for the page that answers. @param {Record<string, string>} fields @param {string} action */
export function leave(fields, action) {
  const plain = Object.assign(document.createElement("form"), { method: "post", action, hidden: true });
  for (const [name, value] of [...new FormData(form), ...Object.entries(fields)]) {
    plain.append(Object.assign(document.createElement("input"), { name, value }));
  }
  document.body.append(plain);
  plain.submit();
}

addEventListener("online", () => sync(true));
