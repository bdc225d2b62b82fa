// Fetches a replay's frames, which the server draws in batches, and caches them.

/**
 * A position of the game or, with a step from 1, of the better plan from there.
 * @typedef {{move: number, step: number}} Place
 */

/** The game has gone on or been deleted, so the page no longer describes it. */
export class Outdated extends Error {}

/** Fetches markup from the replay's own routes. @param {string} address @returns {Promise<DocumentFragment>} */
export async function fetchMarkup(address) {
  const reply = await fetch(address, { headers: { "Hx-Request": "true" }, signal: AbortSignal.timeout(15_000) });
  if (reply.status === 404 || reply.status === 409) throw new Outdated();
  if (!reply.ok) throw new Error(`${address}: status ${reply.status}`);
  const markup = document.createElement("template");
  markup.innerHTML = await reply.text();
  return markup.content;
}

export class Frames {
  /** @type {Map<string, HTMLTemplateElement>} */
  #cache = new Map();
  /** @type {Promise<void> | undefined} */
  #fetching;
  #address;

  /** @param {string} address where batches come from; it has a query already */
  constructor(address) {
    this.#address = address;
  }

  /** @param {Place} place @returns {HTMLTemplateElement | undefined} */
  get({ move, step }) {
    return this.#cache.get(`${move} ${step}`);
  }

  /**
   * Fetches the batch that holds a frame. While another is on its way it waits for that one instead,
   * so that scrubbing does not queue a request for each place passed: ask again if the frame is still wanted.
   * @param {Place} place
   */
  load(place) {
    this.#fetching ??= this.#fetch(place).finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  /** @param {Place} place */
  async #fetch(place) {
    const batch = await fetchMarkup(`${this.#address}&move=${place.move}&plan=${place.step}`);
    for (const frame of batch.querySelectorAll("template")) {
      this.#cache.set(`${frame.dataset.move} ${frame.dataset.step}`, frame);
    }
    if (!this.get(place)) throw new Error(`no frame for move ${place.move}`);
  }
}
