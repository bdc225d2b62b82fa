// Talks to the server, and tries again until it answers.

import htmx from "../../htmx/htmx.esm.min.js";
import { part } from "../board/piles.js";
import { announce, form } from "./page.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {{status: number, text: string}} Reply */

// crypto.randomUUID is missing on plain http.
const tab = Math.random().toString(36).slice(2, 10);

htmx.config.defaultTimeout = 8000;

/** @type {Reply | undefined} */
let latest;

// The queue decides when a reply is swapped in, and a proxy's error page never is.
form.addEventListener("htmx:after:request", (event) => {
  event.preventDefault();
  const { response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
  latest = { status: response.status, text };
});

/** @param {Reply} reply */
export const hasBoard = (reply) => reply.text.startsWith('<div id="game"');

/** The form adds the revision that is on the page. @param {Fields | undefined} fields @returns {Promise<Reply | undefined>} */
async function attempt(fields) {
  latest = undefined;
  await htmx.ajax(fields ? "POST" : "GET", form.action, { source: form, values: fields ? { ...fields, tab } : {} });
  return latest;
}

/** Waits, but no longer than until the connection is back. @param {number} ms */
function backOff(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { once: true });
  });
}

/**
 * Posts fields, or with none asks for the table. Sending again is safe: the
 * revision lets the server carry out an action only once.
 * @param {Fields | undefined} fields
 * @returns {Promise<Reply>}
 */
export async function request(fields) {
  const notice = part("offline");
  for (let wait = 250; ; wait = Math.min(wait * 2, 4000)) {
    const reply = await attempt(fields);
    if (reply && (hasBoard(reply) || (reply.status < 500 && reply.status !== 429))) {
      notice.hidden = true;
      return reply;
    }
    if (notice.hidden) announce(notice.textContent ?? "");
    notice.hidden = false;
    await backOff(wait);
  }
}

/** Posts from a page that may be closing. @param {Fields} fields */
export const beacon = (fields) => navigator.sendBeacon(form.action, new URLSearchParams({ ...fields, tab }));

/** Posts as a plain form, and leaves for the page that answers. @param {Fields} fields @param {string} [action] */
export function leave(fields, action = form.action) {
  const plain = Object.assign(document.createElement("form"), { method: "post", action, hidden: true });
  for (const [name, value] of [...new FormData(form), ...Object.entries(fields)]) {
    plain.append(Object.assign(document.createElement("input"), { name, value }));
  }
  document.body.append(plain);
  plain.submit();
}
