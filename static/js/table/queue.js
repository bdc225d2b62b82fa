// Sends the player's actions one at a time, in order, and shows each move at once.
//
// The page is always the server's last board with the unanswered moves made on it.
// What a deal or an undo will uncover cannot be known here, so a move made behind
// one is kept as the card that was chosen, and shown when its turn comes.

import { beforeChange, previewMove, shake } from "../board/motion.js";
import { groupOf, pileOf } from "../board/piles.js";
import { best, destinations, notation } from "./keys.js";
import { can, form, game, painted, tell } from "./page.js";
import { showReply } from "./screen.js";
import { hasBoard, leave, request } from "./server.js";
import { shift } from "./shift.js";

/**
 * @typedef {object} Action
 * @property {import("./server.js").Fields} [fields] what to post; with none, the table is asked for again
 * @property {string} [card] the id of the card that moves
 * @property {string} [to] the id of its pile; with none, the best
 * @property {string} [from] the id of the pile that it left
 * @property {boolean} [blind] it changes the board in a way that only the server knows
 * @property {boolean} [quiet] the player did not ask for it
 * @property {string} [page] it leaves, by a plain post to this address
 */

/** @type {Action[]} the first is on its way */
const queue = [];

const byId = (id = "") => document.getElementById(id);
const blinded = () => queue.some((action) => action.blind);

/** Reports whether every action has been answered. */
export const idle = () => queue.length === 0;

/** Makes an action's move on the page, and reports whether that could be done. @param {Action} action */
function show(action) {
  const card = byId(action.card);
  const to = card && (action.to ? byId(action.to) : best(card));
  if (action.blind || !action.card) {
    if (card && to) shift(card, to);
    return true;
  }
  if (!card || !to || !destinations(card).includes(to)) return false;
  Object.assign(action, { to: to.id, from: pileOf(card).id, fields: { move: notation(card, to) } });
  shift(card, to);
  return true;
}

/** Shows the unanswered moves on a fresh board. One that no longer fits drops those behind it. */
function showPending() {
  for (let i = 1; i < queue.length; i++) {
    const { card, to, blind } = queue[i];
    const arrived = !blind && to && byId(card)?.parentElement?.id === to;
    // A card may have gone up by itself in the meantime.
    if (arrived) queue.splice(i--, 1);
    else if (!show(queue[i])) dropFrom(i);
    if (blind) return;
  }
}

/** Forgets the actions from that place on, but for those that depend on no position. @param {number} place */
function dropFrom(place) {
  queue.push(...queue.splice(place).filter((action) => action.page || action.quiet));
}

/** Shows the answer to the first action. @param {Action} action @param {import("./server.js").Reply} reply */
async function settle({ fields, quiet = false, card, blind }, { status, text }) {
  const refused = status >= 400 && !/^<div[^>]* data-repeated/.test(text);
  await showReply(text, {
    quiet,
    unhurried: queue.length === 1,
    amend() {
      // A refusal that was asked for, only to hear its reason, upsets nothing behind it.
      if (refused && (card || blind || status !== 422)) dropFrom(1);
      showPending();
    },
  });
  if (refused && (card || blind)) tell("refusal");
  if (fields?.do === "hint" || fields?.do === "show") previewMove();
}

async function sendAll() {
  for (; queue.length; queue.shift()) {
    const action = queue[0];
    const reply = action.page ? undefined : await request(action.fields);
    if (reply && hasBoard(reply)) {
      await settle(action, reply);
    } else if (!action.quiet) {
      // Either another page was asked for, or only a page can say what is wrong.
      queue.length = 0;
      return leave(action.fields ?? {}, action.page);
    }
  }
  form.removeAttribute("data-ui-busy");
  tell("idle");
}

/** Queues an action, and shows its move if it has one. @param {Action} action @param {() => void} [letGo] puts down dragged cards */
export function enqueue(action, letGo) {
  const card = byId(action.card);
  if (card) {
    const animate = beforeChange([pileOf(card), byId(action.to) ?? pileOf(card)]);
    letGo?.();
    if (!blinded()) show(action);
    tell("change");
    animate();
    tell("move");
  }
  form.toggleAttribute("data-ui-busy", true);
  if (queue.push(action) > 1) return;
  // The move is painted first: sending it, and a quick answer, would both delay that.
  if (card) painted().then(sendAll);
  else sendAll();
}

/**
 * Moves a card to a pile, or to its best one, and reports whether it went.
 * @param {HTMLElement} card
 * @param {HTMLElement} [to]
 * @param {() => void} [letGo] puts down dragged cards, if they go
 */
export function move(card, to, letGo) {
  const pile = blinded() ? to : to ? destinations(card).find((each) => each === to) : best(card);
  if (pile || blinded()) {
    enqueue({ card: card.id, to: pile?.id }, letGo);
    return true;
  }
  refuse(card, to);
  return false;
}

/** Says no at once, and asks the server for the reason. @param {HTMLElement} card @param {HTMLElement} [to] */
export function refuse(card, to) {
  if (!to) for (const each of groupOf(card)) shake(each);
  tell("refusal");
  // Behind other moves the answer would be about another board.
  if (!queue.every((action) => action.quiet)) return;
  enqueue({ fields: to ? { move: notation(card, to) } : { card: card.id.slice(1) } });
}

/** Undoes or redoes. It shows at once if the server or the last queued move says how. @param {"undo" | "redo"} way */
export function step(way) {
  const last = queue.findLast((action) => !action.quiet);
  if (!last && !can(way)) return;
  const taken = way === "undo" && last?.from ? [last.card, last.from] : [];
  const [card, to] = last ? taken : (game.dataset[way]?.split(" ") ?? []);
  enqueue({ fields: { move: way }, blind: true, card, to });
}

addEventListener("beforeunload", (event) => {
  const unsent = queue.slice(byId("offline")?.hidden ? 1 : 0);
  if (unsent.some((action) => action.card || action.blind)) event.preventDefault();
});
