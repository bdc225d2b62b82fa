// Fills in a leaderboard's par, if the server was still working it out when it drew the page.

const par = document.querySelector("#par[data-source]");
if (par instanceof HTMLElement && par.dataset.source) {
  // On a failure the note that it is not ready stays, and is still true.
  const reply = await fetch(par.dataset.source).catch(() => null);
  if (reply?.ok) par.innerHTML = await reply.text();
}
