// Ignores the second half of a double tap when the first half has put something
// else under the finger, such as a dialog or the coach's next button.

const doubleTapTime = 500;
const doubleTapRadius = 32;

/** The last press that counted. */
let last = { x: 0, y: 0, time: -Infinity, control: "" };
let ignoring = false;

/**
 * Names a control by what it does, since a reply may reuse its element for another. The board is one control.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  if (!(target instanceof Element)) return "";
  if (target.closest(".stage")) return "board";
  const control = target.closest("a, button, input, dialog");
  return ["id", "name", "value", "href", "formaction"].map((name) => control?.getAttribute(name)).join(" ");
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const control = controlOf(event.target);
  ignoring =
    time - last.time < doubleTapTime &&
    Math.hypot(x - last.x, y - last.y) < doubleTapRadius &&
    control !== last.control &&
    controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  if (ignoring) event.stopPropagation();
  else last = { x, y, time, control };
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key or a screen reader clicks with a detail of 0.
  if (!ignoring || event.detail === 0) return;
  ignoring = false;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("click", onClick, true);
