// Keeps a map saved: one request at a time, with a copy in the browser until the server has it.

import { Failure, post } from "./api.js";
import { asText } from "./map-plan.js";
import { recall, remember } from "./storage.js";

const QUIET_MS = 400;
const RETRY_MS = 3000;

export class MapSaver {
  #key;
  #page;
  #revision;
  /** The texts that were sent with no answer. Finding one on the server is no conflict. */
  #unanswered = [];
  #queue = Promise.resolve();
  #timer;
  /** A Failure, or the server's words for why it refuses this map. */
  #trouble = null;
  /** The map that the server does not have yet, if any. */
  unsaved = null;

  /** `page` has onState({unsaved, trouble, copied}), onSaved(), and keepMine(theirs), which asks. */
  constructor(key, revision, page) {
    this.#key = key;
    this.#page = page;
    this.#revision = revision;
    const copy = recall(`map:${key}`);
    if (!copy) return;
    this.unsaved = copy.map;
    this.#revision = copy.revision;
    this.#unanswered = copy.unanswered;
  }

  change(map) {
    this.unsaved = map;
    this.#report();
    this.#later(QUIET_MS);
  }

  /** Resolves to whether everything is saved. */
  flush() {
    clearTimeout(this.#timer);
    return (this.#queue = this.#queue.then(() => this.#send()));
  }

  #later(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), wait);
  }

  #report() {
    const copy = this.unsaved && { map: this.unsaved, revision: this.#revision, unanswered: this.#unanswered };
    const copied = remember(`map:${this.#key}`, copy);
    this.#page.onState({ unsaved: Boolean(this.unsaved), trouble: this.#trouble, copied });
  }

  async #send() {
    try {
      while (this.unsaved && (await this.#sendOnce(this.unsaved)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#trouble = error;
      if (error.temporary) this.#later(Math.max(RETRY_MS, 1000 * error.retryAfter));
    }
    this.#report();
    return !this.unsaved;
  }

  /** Resolves to whether to go on. */
  async #sendOnce(map) {
    const text = asText(map);
    if (!this.#unanswered.includes(text)) this.#unanswered.push(text);
    this.#report();
    const { refused, theirs, revision } = await post("map/save", { map: this.#key, revision: this.#revision, text });
    this.#trouble = refused ?? null;
    if (refused) return this.unsaved !== map;
    if (theirs && !this.#unanswered.includes(asText(theirs)) && !(await this.#page.keepMine(theirs))) this.unsaved = null;
    if (!theirs && this.unsaved === map) this.unsaved = null;
    this.#revision = revision;
    this.#unanswered = [];
    if (!this.unsaved) this.#page.onSaved();
    return true;
  }
}
