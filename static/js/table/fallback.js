// If the table's scripts throw, the page is loaded again. If they throw again soon after, this tab
// goes without them for a while, and the plain forms play. It must load first, and import nothing.

const key = "arachnid-script-failures";
const rememberFor = 10 * 60 * 1000;
const ownFiles = new URL("../..", import.meta.url).href;

/** Returns the times of the recent failures. @returns {number[]} */
function failures() {
  try {
    return JSON.parse(sessionStorage.getItem(key) || "[]").filter(
      (/** @type {number} */ time) => Date.now() - time < rememberFor,
    );
  } catch {
    return [];
  }
}

if (failures().length > 1) {
  for (const hidden of document.querySelectorAll("noscript")) hidden.outerHTML = hidden.textContent || "";
  // A module that throws stops those that import it.
  throw new Error("The table's scripts failed twice, so this tab uses the plain forms for now.");
}

let leaving = false;

/** An extension's error is none of ours. @param {unknown} source a file's name, or a stack trace */
function failed(source) {
  if (leaving || !String(source).includes(ownFiles)) return;
  leaving = true;
  // Where there is no storage this throws, and so the page does not reload for ever.
  sessionStorage.setItem(key, JSON.stringify([...failures(), Date.now()]));
  location.replace(location.pathname + location.search);
}

addEventListener("error", (event) => failed(event.filename));
addEventListener("unhandledrejection", (event) => failed(Object(event.reason).stack));
