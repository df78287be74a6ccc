const VERSION = 1;
const STORE = "documents";

/** One member's IndexedDB database: a few documents, each read and written whole. */
export class Database {
  #name;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** @param {string} memberId */
  constructor(memberId) {
    this.#name = `keepfit-${memberId}`;
  }

  /** @param {string} key @returns {Promise<any>} */
  async read(key) {
    return (await this.#transact("readonly", (store) => store.get(key))).result;
  }

  /** @param {string} key @param {unknown} document */
  async write(key, document) {
    await this.#transact("readwrite", (store) => store.put(document, key));
  }

  /**
   * Reads a document and, in the same transaction, stores what `replace` returns, if anything.
   *
   * @param {string} key
   * @param {(stored: any) => unknown} replace
   */
  async update(key, replace) {
    await this.#transact("readwrite", (store, fail) => {
      const reading = store.get(key);
      reading.onsuccess = () => {
        try {
          const document = replace(reading.result);
          if (document !== undefined) store.put(document, key);
        } catch (error) {
          fail(error);
        }
      };
      return reading;
    });
  }

  /**
   * Resolves with the work's request, once whatever it wrote is on disk.
   *
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, fail: (error: unknown) => void) => IDBRequest} work
   * @returns {Promise<IDBRequest>}
   */
  #transact(mode, work) {
    const attempt = async () => {
      const database = await (this.#connection ??= this.#open());
      return new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, mode, { durability: "strict" });
        const request = work(transaction.objectStore(STORE), reject);
        transaction.oncomplete = () => resolve(request);
        transaction.onabort = () => reject(transaction.error);
      });
    };
    return attempt().catch(() => {
      // Safari drops the connections of a page that has been in the background.
      this.#connection = undefined;
      return attempt();
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.#name, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        // An open connection would block a newer release's upgrade.
        opening.result.onversionchange = () => opening.result.close();
        resolve(opening.result);
      };
    });
  }
}
