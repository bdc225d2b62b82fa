// Takes the player's actions in order. Each is stored in the outbox and shown at once, if this device can show it.
//
// With the module, that is every action but the coach's. Without it, only a move of cards can be shown. Any other
// action then waits for the server, or is refused if there is no connection. A move made behind one that waits is
// kept as the card that was chosen, and is shown when its turn comes.

import { beforeChange, previewMove, shake } from "../board/motion.js";
import { groupOf, pileOf } from "../board/piles.js";
import * as outbox from "../outbox/outbox.js";
import { isPlay } from "../outbox/send.js";
import { site } from "../outbox/storage.js";
import { actOnDevice, device, drawUpToDate, entryOf, opened, store } from "./actions.js";
import { best, destinations, notation } from "./keys.js";
import { refuseOffline, showConnection } from "./notice.js";
import { can, form, game, tell } from "./page.js";
import * as server from "./server.js";
import { shift } from "./shift.js";

/**
 * @typedef {object} Action
 * @property {Record<string, string>} [fields] what its form would post; with none, the table is asked for again
 * @property {string} [card] the id of the card that moves
 * @property {string} [to] the id of its pile; with none, the best
 * @property {boolean} [blind] it changes the board in a way that only the rules can tell
 * @property {boolean} [quiet] the player did not ask for it
 * @property {string} [page] it leads to another page, by a post to this address
 */

/** @type {Action[]} those that are not in the outbox yet; the first is in hand */
const queue = [];
let ready = false;
let busy = false;

const byId = (id = "") => document.getElementById(id);
const coachVerbs = ["ask", "back", "show", "step", "playout"];

/** Reports whether every action has been answered by the server. */
export const idle = () => ready && !queue.length && server.answered();

function update() {
  const was = busy;
  busy = !idle();
  form.toggleAttribute("data-ui-busy", busy);
  showConnection();
  if (was && !busy) tell("idle");
}

/**
 * Stores a move of cards and shows it. It reports whether the move fits the board.
 * @param {Action} action
 * @param {() => void} [letGo] puts down dragged cards
 */
function makeMove(action, letGo) {
  const card = byId(action.card);
  const to = card && (action.to ? byId(action.to) : best(card));
  if (!card || !to || !destinations(card).includes(to)) return false;
  const move = notation(card, to);
  const hold = "holdsCards" in game.dataset && card.classList.contains("from") && move === game.dataset.suggested;
  const fields = server.postsForms ? { move } : { card: card.id.slice(1), to: to.id.slice(1), hold };
  storeAndShift(fields, card, to, letGo);
  return true;
}

/** @param {object} fields @param {HTMLElement} card @param {HTMLElement} to @param {() => void} [letGo] */
function storeAndShift(fields, card, to, letGo) {
  const uncovers = Boolean(card.previousElementSibling?.matches(".down"));
  server.dropRequests();
  store({ ...entryOf(fields), shift: [card.id, to.id, pileOf(card).id] }, !uncovers).then(update);
  animateShift(card, to, letGo);
}

/** @param {HTMLElement} card @param {HTMLElement} to @param {() => void} [letGo] */
function animateShift(card, to, letGo) {
  const animate = beforeChange([pileOf(card), to]);
  letGo?.();
  shift(card, to);
  tell("change");
  animate();
  tell("move");
}

/** Has the server carry an action out, and reports whether it did. @param {Action} action */
async function askServer({ fields = {}, blind, card, to }) {
  const [head, pile] = [byId(card), byId(to)];
  const guessed = head && pile && !server.failure && pileOf(head);
  if (guessed) animateShift(head, pile);
  const reply = await server.request(() => entryOf(fields));
  if (!reply) {
    if (guessed) animateShift(head, guessed);
    refuseOffline(coachVerbs.includes(fields.do) ? "coach" : "action");
  } else if (reply.table && reply.table !== server.tablePath()) location.assign(site.base + reply.table);
  else if (reply.refused && blind) tell("refusal");
  else if (reply.html && (fields.do === "hint" || fields.do === "show")) previewMove();
  return Boolean(reply && !reply.refused);
}

/** Carries out an action that leads to another page. @param {Action} action */
async function changePage({ fields = {}, page = "" }) {
  const resume = page.match(/\/games\/([^/]+)\/resume/)?.[1];
  const dealsNew = page === form.action && !server.postsForms;
  if (device && (resume || dealsNew) && (await actOnDevice(resume ? { resume } : fields))) return;
  if (dealsNew) await askServer({ fields });
  else if (server.postsForms || (await server.reachable())) server.leave(fields, page);
  else refuseOffline("action");
}

/** Carries out the first action of the queue, and reports whether those behind it still make sense. @param {Action} action */
async function carryOut(action) {
  const { fields = {}, card, to, blind } = action;
  await drawUpToDate();
  if (action.page) {
    await changePage(action);
    return false;
  }
  // A card may have gone up by itself in the meantime.
  if (card && !blind) return byId(card)?.parentElement?.id === to || makeMove(action);
  if (device && !coachVerbs.includes(fields.do)) {
    const accepted = await actOnDevice(fields);
    if (!accepted && blind) tell("refusal");
    if (accepted && fields.do === "hint") previewMove();
    return accepted || !blind;
  }
  const last = outbox.mine.entries.findLast(isPlay);
  const [moved, , from] = (fields.move === "undo" && !last?.move && last?.shift?.map((id) => byId(id))) || [];
  if (moved && from) storeAndShift(fields, moved, from);
  else if (blind) return askServer({ fields, blind, card, to });
  else askServer(action).then(update);
  return true;
}

async function runQueue() {
  await opened;
  while (queue.length) {
    if (await carryOut(queue[0])) queue.shift();
    else queue.push(...queue.splice(0).filter((action, i) => i > 0 && action.page));
    update();
  }
}

/** Takes an action, and shows its move if it has one. @param {Action} action @param {() => void} [letGo] puts down dragged cards */
export function enqueue(action, letGo) {
  const { fields, quiet, card, blind } = action;
  if (quiet) {
    // The clock's reports are stored at once: the page may be closing.
    const report = () =>
      fields && !server.postsForms ? store(entryOf(fields), false).then(update) : server.sync(true);
    if (ready) report();
    else opened.then(report);
  } else if (!(ready && !queue.length && card && !blind && makeMove(action, letGo))) {
    const animate = letGo && beforeChange();
    letGo?.();
    animate?.();
    if (queue.push(action) === 1) runQueue();
  }
  update();
}

/**
 * Moves a card to a pile, or to its best one, and reports whether it went.
 * @param {HTMLElement} card
 * @param {HTMLElement} [to]
 * @param {() => void} [letGo] puts down dragged cards, if they go
 */
export function move(card, to, letGo) {
  const blinded = queue.some((action) => action.blind);
  const pile = blinded ? to : to ? destinations(card).find((each) => each === to) : best(card);
  if (pile || blinded) {
    enqueue({ card: card.id, to: pile?.id }, letGo);
    return true;
  }
  refuse(card, to);
  return false;
}

/** Says no at once, and asks the rules for the reason. @param {HTMLElement} card @param {HTMLElement} [to] */
export function refuse(card, to) {
  if (!to) for (const each of groupOf(card)) shake(each);
  tell("refusal");
  // Behind other moves the answer would be about another board.
  if (queue.length || (!device && (server.failure || outbox.mine.entries.some(isPlay)))) return;
  enqueue({ fields: to ? { move: notation(card, to) } : { card: card.id.slice(1) } });
}

/** Undoes or redoes. Without the module it shows at once if the server has said how. @param {"undo" | "redo"} way */
export function step(way) {
  const settled = !queue.length && !outbox.mine.entries.some(isPlay);
  if (settled && !can(way)) return;
  const [card, to] = (settled && game.dataset[way]?.split(" ")) || [];
  enqueue({ fields: { move: way }, blind: true, card, to });
}

server.listeners.change = update;
update();
opened.then(() => {
  ready = true;
  server.sync();
  update();
});

// With the module, device/links.js does more than this.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[href^='/']");
  if (!link || device || event.defaultPrevented || !server.failure || server.failure.lasting) return;
  event.preventDefault();
  refuseOffline("page");
  server.sync(true);
});

addEventListener("beforeunload", (event) => {
  const unsent = outbox.mine.entries.filter(isPlay).length;
  if (!outbox.durable && unsent > (server.failure ? 0 : 1)) event.preventDefault();
});
