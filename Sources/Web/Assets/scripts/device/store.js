/** @import { Snapshot } from "../rules/types.js" */
/** @import { Notebook } from "./types.js" */
import { Database } from "./database.js";
import { newId } from "./id.js";

/** @returns {Notebook} */
export function emptyNotebook() {
  return { stamp: "", workoutDrafts: {}, routineDrafts: {}, programmeDrafts: {}, outbox: [] };
}

/**
 * A member's data on this device. Changes show at once and reach the disk straight after; other
 * tabs follow. Fires "change" whenever there is something new to show.
 */
export class Store extends EventTarget {
  notebook = emptyNotebook();
  /** @type {Snapshot | undefined} */
  snapshot;
  /** Whether the last write failed, which leaves changes in memory alone. */
  failing = false;

  #database;
  #otherTabs;
  #rescueKey;
  #nextStamp = newId();
  #queue = Promise.resolve();
  /** @type {((notebook: Notebook) => unknown)[]} */
  #unsaved = [];

  /** @param {string} memberId */
  static async open(memberId) {
    const store = new Store(memberId);
    await store.reload();
    await store.#recover();
    return store;
  }

  /** @param {string} memberId */
  constructor(memberId) {
    super();
    this.memberId = memberId;
    this.#database = new Database(memberId);
    this.#rescueKey = `keepfit.rescue.${memberId}`;
    this.#otherTabs = new BroadcastChannel(`keepfit-${memberId}`);
    this.#otherTabs.onmessage = ({ data }) => data === "notebook" ? this.#save() : this.reload();
    addEventListener("pagehide", () => this.#rescue());
  }

  /**
   * Edits the notebook. If another tab has written meanwhile, `edit` is run again on what that
   * tab wrote, so it must find things by id, allow for their absence, and do nothing else.
   *
   * @param {(notebook: Notebook) => unknown} edit
   */
  change(edit) {
    edit(this.notebook);
    this.#unsaved.push(edit);
    this.#announce();
    return this.#save();
  }

  /**
   * Shows a snapshot at once, and stores it.
   *
   * @param {Snapshot} snapshot
   * @returns {Promise<boolean>} Whether it reached the disk. If not, it can be fetched again.
   */
  async keepSnapshot(snapshot) {
    this.#show(snapshot);
    const isKept = await this.#database.write("snapshot", snapshot)
      .then(() => true, () => false);
    if (isKept) this.#otherTabs.postMessage("snapshot");
    return isKept;
  }

  /** Catches up with the disk, for a tab that may have slept through others' writes. */
  async reload() {
    const reading = this.#database.read("snapshot").then((stored) => stored && this.#show(stored));
    await Promise.all([reading, this.#save()]);
  }

  /** Most bring no news, and a new one has every card built again. @param {Snapshot} snapshot */
  #show(snapshot) {
    if (this.snapshot && JSON.stringify(snapshot) === JSON.stringify(this.snapshot)) return;
    this.snapshot = snapshot;
    this.#announce();
  }

  #save() {
    return this.#queue = this.#queue.then(async () => {
      const failing = await this.#reconcile().then(() => false, () => true);
      if (failing === this.failing) return;
      this.failing = failing;
      this.#announce();
    });
  }

  async #reconcile() {
    let written = 0;
    await this.#database.update("notebook", (/** @type {Notebook | undefined} */ stored) => {
      if (stored && stored.stamp !== this.notebook.stamp) {
        for (const edit of this.#unsaved) edit(stored);
        this.notebook = stored;
        queueMicrotask(() => this.#announce());
      }
      written = this.#unsaved.length;
      return written > 0 ? { ...this.notebook, stamp: this.#nextStamp } : undefined;
    });
    if (written === 0) return;
    this.#unsaved.splice(0, written);
    this.notebook.stamp = this.#nextStamp;
    this.#nextStamp = newId();
    this.#otherTabs.postMessage("notebook");
  }

  /** A page that is closing cannot wait for IndexedDB; localStorage needs no waiting. */
  #rescue() {
    if (this.#unsaved.length === 0) return;
    const replaces = [this.notebook.stamp, this.#nextStamp];
    localStorage.setItem(this.#rescueKey, JSON.stringify({ notebook: this.notebook, replaces }));
  }

  /** An edit like any other, so that Train opens with it even while the disk is still full. */
  async #recover() {
    const rescued = localStorage.getItem(this.#rescueKey);
    if (!rescued) return;
    await this.change((stored) => {
      const { notebook, replaces } = JSON.parse(rescued);
      const { stamp } = stored;
      if (stamp && !replaces.includes(stamp)) return;
      for (const name of Object.keys(stored)) Reflect.deleteProperty(stored, name);
      Object.assign(stored, notebook, { stamp });
    });
    if (!this.failing) localStorage.removeItem(this.#rescueKey);
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
