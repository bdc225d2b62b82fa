// Opens the menu, the chooser and the list of keys as modal dialogs. Without script their links open them as the :target.

import { one } from "../board/piles.js";

/** Returns the dialog that is open. */
export const openDialog = () => /** @type {HTMLDialogElement | null} */ (one("dialog[open]"));

export const closeDialog = () => openDialog()?.close();

/** Opens a dialog in place of any other, and reports whether there is one with that id. @param {string} id */
export function showDialog(id) {
  const dialog = document.getElementById(id);
  if (!(dialog instanceof HTMLDialogElement)) return false;
  closeDialog();
  dialog.showModal();
  dispatchEvent(new Event("dialogopen"));
  return true;
}

/** A press on the backdrop has the dialog as its target, and lies outside it. @param {MouseEvent} event */
function onBackdrop({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

addEventListener("click", (event) => {
  const id = /** @type {Element} */ (event.target).closest("a[href^='#']")?.getAttribute("href")?.slice(1);
  if (id && showDialog(id)) event.preventDefault();
  else if (openDialog() && (id === "" || (event.detail < 2 && onBackdrop(event)))) {
    event.preventDefault();
    closeDialog();
  }
});
