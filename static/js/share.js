// Makes a Share link copy its text. If that fails, the link leads to a page that shows the text.

/** Plain http has no navigator.clipboard, and this older way works there too. @param {string} text */
function copy(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  // Safari copies only when something is selected.
  getSelection()?.selectAllChildren(document.body);
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return copied;
}

/** A win's own words come first: the menu's were written when the page loaded. @param {HTMLElement} link */
function textOf(link) {
  const { share = "", going } = /** @type {HTMLElement} */ (document.querySelector("#won [data-share]") ?? link)
    .dataset;
  const clock = document.querySelector("#clock[data-started]");
  if (!going || !clock) return share;
  return going
    .replace("{time}", clock.textContent)
    .replace("{moves}", document.getElementById("moves")?.textContent ?? "");
}

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-share]");
  if (!(link instanceof HTMLElement)) return;
  const text = textOf(link);
  if (!copy(text)) return;
  // An address that only this computer can reach goes on to the page that says so.
  if (!("explain" in link.dataset)) event.preventDefault();
  const label = /** @type {HTMLElement} */ (link.lastElementChild);
  label.dataset.was ??= label.textContent;
  label.textContent = link.dataset.copied ?? "";
  setTimeout(() => {
    label.textContent = label.dataset.was ?? label.textContent;
  }, 2500);
});

document.getElementById("share-copy")?.removeAttribute("hidden");
