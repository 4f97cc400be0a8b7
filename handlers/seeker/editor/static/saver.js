// Keeps one map's chart saved: one request at a time, with a draft in the browser until it is.

import { Failure, post } from "./api.js";
import { forgetDraft, keepDraft, recallDraft } from "./drafts.js";

const QUIET_MS = 300;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15000;

const fingerprint = (blocks) =>
  blocks.map((b) => [b.id, b.command, b.column, b.row, b.count, b.next, b.no].join()).sort().join(";");

export class Saver {
  #map;
  #page;
  #revision;
  /** The chart on the page. */
  #blocks;
  /** The fingerprint of the chart at `#revision`, unless that is a draft's from an earlier visit. */
  #base;
  #unsaved = false;
  /** Sent but not answered. It may have arrived, so it is sent again before anything newer. */
  #sent = null;
  #draft = null;
  #flight = null;
  #failure = null;
  #timer;
  #retryMs = FIRST_RETRY_MS;

  /**
   * `page` has onState({unsaved, failure, drafted}), onSaved(work), onReplaced(work),
   * and keepMine(mine, theirs), which asks the pupil.
   */
  constructor(map, work, page) {
    this.#map = map;
    this.#page = page;
    this.#heard(work);
    this.#blocks = work.blocks;
    const draft = recallDraft(map);
    if (!draft) return;
    this.#draft = draft;
    if (fingerprint(draft.blocks) === fingerprint(work.blocks)) return;
    // With the draft's own revision, the server says whether the chart has changed since.
    this.#revision = draft.revision;
    this.#base = null;
    this.#blocks = draft.blocks;
    this.#sent = draft.sent;
    this.#unsaved = true;
  }

  /** The chart that the server does not have yet, if any. */
  get unsaved() {
    return this.#unsaved ? this.#blocks : null;
  }

  change(blocks) {
    this.#blocks = structuredClone(blocks);
    this.#unsaved = true;
    this.#report();
    if (!this.#failure?.temporary) this.#saveIn(QUIET_MS);
  }

  /** Resolves once the server has the chart, or throws the Failure. */
  flush() {
    clearTimeout(this.#timer);
    this.#report();
    this.#flight ??= this.#save().finally(() => (this.#flight = null));
    return this.#flight;
  }

  /** Flushes with nobody waiting: a failure shows through onState. */
  nudge() {
    this.flush().catch((error) => {
      if (!(error instanceof Failure)) throw error;
    });
  }

  /** Asks the server about the very chart that is on the page. */
  async submit(name, more = {}) {
    for (;;) {
      await this.flush();
      try {
        const answer = await post(name, { map: this.#map, revision: this.#revision, ...more });
        if (answer.work) {
          this.#heard(answer.work);
          this.#blocks = answer.work.blocks;
        }
        return answer;
      } catch (error) {
        if (!error.work) throw error;
        await this.#settle(error.work);
      }
    }
  }

  async #save() {
    while (this.#unsaved) {
      const blocks = (this.#sent ??= this.#blocks);
      this.#report();
      try {
        const { work } = await post("save", { map: this.#map, revision: this.#revision, blocks });
        this.#heard(work);
        this.#unsaved = fingerprint(blocks) !== fingerprint(this.#blocks);
        if (!this.#unsaved) this.#page.onSaved(work);
      } catch (error) {
        if (!error.work) throw this.#failed(error);
        await this.#settle(error.work);
      }
      this.#sent = this.#failure = null;
      this.#retryMs = FIRST_RETRY_MS;
      this.#report();
    }
  }

  #heard({ revision, blocks }) {
    this.#revision = revision;
    this.#base = fingerprint(blocks);
  }

  #failed(error) {
    if (!(error instanceof Failure)) return error;
    this.#failure = error;
    if (error.temporary) {
      this.#saveIn(Math.max(this.#retryMs, error.retryAfter * 1000));
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    } else if (error.status !== 401) {
      this.#sent = null;
    }
    this.#report();
    return error;
  }

  async #settle(theirs) {
    const differ = fingerprint(theirs.blocks) !== fingerprint(this.#blocks);
    // A change to the map gives the chart a new revision too, and that is no conflict.
    const untouched = fingerprint(theirs.blocks) === this.#base;
    this.#unsaved = differ && (untouched || (await this.#page.keepMine({ blocks: this.#blocks }, theirs)));
    this.#heard(theirs);
    if (this.#unsaved) return;
    this.#blocks = theirs.blocks;
    this.#page.onReplaced(theirs);
  }

  #saveIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.nudge(), milliseconds);
  }

  #report() {
    let drafted = false;
    if (this.#unsaved) {
      this.#draft = { revision: this.#revision, blocks: this.#blocks, sent: this.#sent };
      drafted = keepDraft(this.#map, this.#draft);
    } else if (this.#draft) {
      forgetDraft(this.#map, this.#draft);
      this.#draft = null;
    }
    this.#page.onState({ unsaved: this.#unsaved, failure: this.#failure, drafted });
  }
}
