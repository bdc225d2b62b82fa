// Sends the page's buttons through the queue, behind any moves that are unanswered.

import { part } from "../board/piles.js";
import { playOut, stopPlaying } from "./coach.js";
import { closeDialog } from "./dialogs.js";
import { hold } from "./hand.js";
import { form } from "./page.js";
import { enqueue, step } from "./queue.js";

/** These leave the cards where they are. */
const harmless = ["hint", "ask", "show", "stop"];

let last = { button: /** @type {Element | null} */ (null), time: 0 };

/** Reports whether a press only repeats one that must not count twice. @param {HTMLButtonElement} button @param {number} time */
function doubled(button, time) {
  const again = button === last.button && time - last.time < 300;
  last = { button, time };
  return again && ["new", "restart", "deal"].includes(button.value);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (!button || doubled(button, event.timeStamp)) return;
  const { name, value } = button;
  const fields = name ? { [name]: value } : {};
  const stepping = value === "undo" || value === "redo";
  if (button.getAttribute("aria-disabled") === "true" && !stepping) return;

  closeDialog();
  hold();
  const wasPlaying = stopPlaying();
  // Stopping the play-out leaves the coach's next move on show, to be stepped through.
  if (wasPlaying && (value === "stop" || value === "playout")) return;

  if (value === "playout") playOut();
  else if (stepping) step(value);
  else if (button.hasAttribute("formaction")) enqueue({ fields, page: button.formAction });
  else if (value === "new") enqueue({ fields, page: form.action });
  else enqueue({ fields, blind: !harmless.includes(value) });
});

part("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  const box = /** @type {HTMLInputElement} */ (part("typed-move"));
  enqueue({ fields: { move: box.value }, blind: true });
  // Selected, the text can be mended if it is refused, or typed over if not.
  box.select();
});
