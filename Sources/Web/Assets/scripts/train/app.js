/** @import { Catalogue, Snapshot } from "../rules/types.js" */
/** @import { Store } from "../device/store.js" */
/** @import { Sync } from "../device/sync.js" */
/** @import { Notebook, ParcelKind } from "../device/types.js" */
import { post } from "../device/outbox.js";
import { prepareCalendar } from "./session/calendar.js";
import { Training } from "./training.js";

/** What every screen is given: what is known, and the ways to change it. */
export class App {
  /** Draws the current screen again. The router supplies it. */
  redraw = () => {};

  #catalogue;
  /** @type {{ training: Training, sources: unknown[] } | undefined} */
  #latest;

  /** @param {Store} store One with a snapshot. @param {Sync} sync @param {Catalogue} catalogue */
  constructor(store, sync, catalogue) {
    this.store = store;
    this.sync = sync;
    this.#catalogue = catalogue;
    store.addEventListener("change", () => this.redraw());
    sync.addEventListener("change", () => this.redraw());
  }

  get notebook() {
    return this.store.notebook;
  }

  /** The same object until the snapshot or the outbox changes. */
  get training() {
    const snapshot = /** @type {Snapshot} */ (this.store.snapshot);
    const { notebook, notebook: { outbox } } = this;
    const sources = [snapshot, notebook, outbox.map(({ stamp }) => stamp).join()];
    if (!this.#latest?.sources.every((source, index) => source === sources[index])) {
      this.#latest = { training: new Training(this.#catalogue, snapshot, outbox), sources };
    }
    return this.#latest.training;
  }

  /** Edits the notebook, then sends what that leaves in the outbox. @param {Edit} edit */
  changeAndSend(edit) {
    this.store.change(edit);
    this.sync.run();
  }

  /** @param {ParcelKind} kind @param {string} id @param {object} [body] */
  send(kind, id, body) {
    this.changeAndSend((notebook) => post(notebook, kind, id, body));
  }

  /** Waits for news from the server, but not for so long that a weak signal is felt. */
  catchUp(milliseconds = 700) {
    const patience = new Promise((resolve) => setTimeout(resolve, milliseconds));
    prepareCalendar();
    return this.sync.obstacle ? Promise.resolve() : Promise.race([this.sync.settled, patience]);
  }
}

/** @typedef {(notebook: Notebook) => unknown} Edit */
