/** @import { Coverage, Place, Position } from "../../places/place.js" */
/** @typedef {{ position: Position, kinds: string[], q: string }} Query */
import { server } from "../calls.js";

const UNREACHABLE = "The server cannot be reached, so the list may be out of date.";

/**
 * The page asks again, rather than wait for an event: to send one, the server would have to note
 * who is waiting for which area.
 *
 * @type {Partial<Record<Coverage, number>>}
 */
const RETRY_MILLISECONDS = { loading: 2000, unavailable: 30_000 };

/** The places that fit the latest query. */
export class Search {
  /** @type {Place[]} */
  places = [];
  /** @type {Coverage | undefined} Unknown until the first answer. */
  coverage;
  /** @type {string | null} */
  next = null;
  failure = "";

  /** @type {Query | undefined} */
  #query;
  #turn = 0;
  #retry = 0;

  /** @param {boolean} isMetered Whether each request costs money. @param {() => void} onChange */
  constructor(isMetered, onChange) {
    this.isMetered = isMetered;
    this.onChange = onChange;
  }

  /** @param {Query} query */
  run(query) {
    this.#query = query;
    return this.#ask();
  }

  again = () => this.#ask();

  more = () => this.#ask(this.next ?? undefined);

  /** @param {string} [cursor] */
  async #ask(cursor) {
    const turn = ++this.#turn;
    clearTimeout(this.#retry);
    const input = { ...this.#query, cursor, limit: this.isMetered ? 100 : 25 };
    const reply = await server("POST", "/places/search", input).catch(() => undefined);
    if (turn !== this.#turn) return;
    this.failure = reply?.ok ? "" : reply?.body.detail ?? UNREACHABLE;
    if (reply?.ok) {
      this.places = [...cursor ? this.places : [], ...reply.body.items];
      ({ coverage: this.coverage, next: this.next } = reply.body);
      // Whoever is reading further down must not be sent back to the first page.
      if (!cursor && !this.isMetered) this.#askLater();
    }
    this.onChange();
  }

  #askLater() {
    const wait = this.coverage && RETRY_MILLISECONDS[this.coverage];
    if (!wait) return;
    this.#retry = setTimeout(() => document.hidden ? this.#askLater() : this.#ask(), wait);
  }
}
