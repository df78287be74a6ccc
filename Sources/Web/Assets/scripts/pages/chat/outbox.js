/**
 * Messages that the server has yet to confirm. Each is stored before it is sent and keeps its id, so
 * that it outlives the page and can be sent any number of times. Each has a key of its own, so that
 * two tabs cannot overwrite each other's.
 */

import { newId } from "../../device/id.js";
import { memberId, server } from "../calls.js";

/**
 * @typedef {{ chatId: string, text?: string, routineId?: string }} Draft
 * @typedef {object} Pending
 * @property {string} id
 * @property {number} order
 * @property {Draft} draft
 * @property {string} words What its bubble says.
 * @property {string} [refusal] Why the server would not take it. Only the member tries it again.
 */

const FIRST_RETRY_MILLISECONDS = 2000;
const LONGEST_RETRY_MILLISECONDS = 30_000;

const prefix = `keepfit.message.${memberId}.`;

export class Outbox {
  /** Whether the last attempt did not get through. */
  isStalled = false;
  #onChange;
  #onSent;
  #turn = Promise.resolve();
  #patience = FIRST_RETRY_MILLISECONDS;
  #retry = 0;

  /**
   * @param {{ onChange?: () => unknown, onSent?: () => unknown }} listeners A message stays pending
   *   until `onSent` has finished, so that it is never missing from the page.
   */
  constructor({ onChange = () => {}, onSent = () => {} } = {}) {
    this.#onChange = onChange;
    this.#onSent = onSent;
    addEventListener("online", () => this.deliver());
    addEventListener("storage", onChange);
  }

  /** The oldest first. @returns {Pending[]} */
  get pending() {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))
      .map(([, json]) => JSON.parse(json)).sort((one, other) => one.order - other.order);
  }

  /** @param {Draft} draft @param {string} words */
  add(draft, words) {
    this.retry({ id: newId(), order: (this.pending.at(-1)?.order ?? 0) + 1, draft, words });
  }

  /** @param {Pending} message */
  retry(message) {
    this.#keep({ ...message, refusal: undefined });
    this.deliver();
  }

  /** @param {Pending} message */
  forget({ id }) {
    localStorage.removeItem(prefix + id);
    this.#onChange();
  }

  /** Sends what waits, one at a time so that it arrives in order. */
  deliver() {
    this.#turn = this.#turn.then(async () => {
      clearTimeout(this.#retry);
      this.isStalled = !await this.#sendAll();
      this.#onChange();
      if (!this.isStalled) return void (this.#patience = FIRST_RETRY_MILLISECONDS);
      this.#retry = setTimeout(() => this.deliver(), this.#patience);
      this.#patience = Math.min(this.#patience * 2, LONGEST_RETRY_MILLISECONDS);
    });
  }

  /** @returns {Promise<boolean>} Whether the server answered for every one. */
  async #sendAll() {
    let message;
    while ((message = this.pending.find(({ refusal }) => !refusal))) {
      const reply = await server("PUT", `/messages/${message.id}`, message.draft)
        .catch(() => undefined);
      if (!reply || reply.status >= 500) return false;
      if (reply.ok) {
        await this.#onSent();
        this.forget(message);
      } else {
        this.#keep({ ...message, refusal: reply.body?.detail ?? "The server refused it." });
      }
    }
    return true;
  }

  /** @param {Pending} message */
  #keep(message) {
    localStorage.setItem(prefix + message.id, JSON.stringify(message));
    this.#onChange();
  }
}
