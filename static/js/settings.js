// Saves each setting as it is changed, and shows its effect at once.

const form = /** @type {HTMLFormElement} */ (document.getElementById("settings"));
const notice = /** @type {HTMLElement} */ (document.getElementById("saved"));

/** Saves go one after another, so that the last change is the one that stays. */
let saving = Promise.resolve();

/** @param {URLSearchParams} body @param {boolean} reword the language has changed */
async function save(body, reword) {
  const sent = fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true });
  const saved = await sent.then((reply) => reply.ok).catch(() => false);
  notice.classList.toggle("failed", !saved);
  notice.textContent = (saved ? notice.dataset.saved : form.dataset.failed) ?? "";
  if (saved && reword) location.reload();
}

form.addEventListener("change", ({ target }) => {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  // The root's classes are named as the server names them (templates/document.go).
  const looks = fields.map(([name, value]) => (value === "on" ? name : `${name}-${value}`));
  document.documentElement.className = looks.join(" ");
  const reword = /** @type {HTMLInputElement} */ (target).name === "language";
  saving = saving.then(() => save(new URLSearchParams(fields), reword));
});
