/** @import { Obstacle, Reply } from "./server.js" */
/** @import { Store } from "./store.js" */
import { deliver } from "./delivery.js";
import { currentMember } from "./member.js";
import { inSendingOrder, needsAttention, unsent } from "./outbox.js";
import { Blocked, serverFor } from "./server.js";

const FIRST_RETRY_MILLISECONDS = 2000;
const LAST_RETRY_MILLISECONDS = 30_000;

/**
 * Sends the outbox, then fetches a fresh snapshot. Fires "change" after each attempt, and
 * "delivered" when something reached the server.
 */
export class Sync extends EventTarget {
  /** @type {Obstacle | undefined} What stopped the last attempt. */
  obstacle;
  /** Resolves when the attempts asked for so far are over. */
  settled = Promise.resolve();

  #store;
  #queued = false;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  /** @type {Promise<Reply> | undefined} */
  #headStart;

  /** @param {Store} store */
  constructor(store) {
    super();
    this.#store = store;
    this.server = serverFor(store.memberId);
  }

  /**
   * Syncs now, on reconnecting, and on each return to the front: iOS has no background sync.
   *
   * @param {Promise<Reply>} [headStart] A snapshot that was asked for while the store opened. It
   *   serves unless there is something to send first.
   */
  start(headStart) {
    addEventListener("online", () => this.run());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#store.reload().finally(() => this.run());
    });
    if (this.#store.notebook.outbox.length === 0) this.#headStart = headStart;
    return this.run();
  }

  /** Makes an attempt, after the one under way if there is one. */
  run() {
    if (this.#queued) return this.settled;
    this.#queued = true;
    return this.settled = this.settled.then(async () => {
      this.#queued = false;
      clearTimeout(this.#retry);
      if (currentMember() !== this.#store.memberId) return;
      try {
        await this.#send();
        await this.#refresh();
        this.obstacle = undefined;
      } catch (error) {
        if (error instanceof Blocked) this.obstacle = error.obstacle;
        else reportError(error);
      }
      this.#planRetry();
      this.dispatchEvent(new Event("change"));
    });
  }

  /** Takes no lock against other tabs: every request is safe to repeat. */
  async #send() {
    let delivered = false;
    try {
      for (const parcel of inSendingOrder(unsent(this.#store.notebook))) {
        if (await deliver(this.#store, this.server, parcel)) delivered = true;
      }
    } finally {
      if (delivered) this.dispatchEvent(new Event("delivered"));
    }
  }

  async #refresh() {
    const included = this.#store.notebook.outbox
      .filter((parcel) => parcel.delivered)
      .map((parcel) => parcel.stamp);
    const asking = this.#headStart ?? this.server("GET", "/training");
    this.#headStart = undefined;
    const reply = await asking;
    if (!reply.ok) throw new Blocked("unreachable");
    const keeping = this.#store.keepSnapshot(reply.body);
    if (included.length === 0 || !await keeping) return;
    await this.#store.change((notebook) => {
      notebook.outbox = notebook.outbox.filter((parcel) => !included.includes(parcel.stamp));
    });
  }

  /** No event tells of a server that is back, or of a signal that has become strong enough. */
  #planRetry() {
    const waiting = !unsent(this.#store.notebook).every(needsAttention);
    const worthRetrying = this.obstacle ? this.obstacle === "unreachable" : waiting;
    if (!worthRetrying) return void (this.#failures = 0);
    const wait = FIRST_RETRY_MILLISECONDS * 2 ** this.#failures++;
    this.#retry = setTimeout(() => this.run(), Math.min(wait, LAST_RETRY_MILLISECONDS));
  }
}
