// Fetches a replay's frames, which the server draws in batches, and keeps them.

/** The game has gone on or been deleted, so the page no longer describes it. */
export class Outdated extends Error {}

export class Frames {
  /** @type {Map<number, HTMLTemplateElement>} */
  #held = new Map();
  /** @type {Promise<void> | undefined} */
  #fetching;
  #address;

  /** @param {string} address where batches come from; it has a query already */
  constructor(address) {
    this.#address = address;
  }

  /** @param {number} move @returns {HTMLTemplateElement | undefined} */
  get(move) {
    return this.#held.get(move);
  }

  /**
   * Fetches the batch that holds a move. While another is on its way it waits for that one instead,
   * so that scrubbing does not queue a request for each place passed: ask again if the frame is still wanted.
   * @param {number} move
   */
  load(move) {
    this.#fetching ??= this.#fetch(move).finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  /** @param {number} move */
  async #fetch(move) {
    const reply = await fetch(`${this.#address}&move=${move}`, { signal: AbortSignal.timeout(15_000) });
    if (reply.status === 404 || reply.status === 409) throw new Outdated();
    const batch = document.createElement("template");
    batch.innerHTML = await reply.text();
    for (const frame of batch.content.querySelectorAll("template")) this.#held.set(Number(frame.dataset.move), frame);
    if (!this.#held.has(move)) throw new Error(`no frame for move ${move}: status ${reply.status}`);
  }
}
