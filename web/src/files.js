// The game's files. They live in memory, and every change is copied to IndexedDB in blocks, so
// that adding to a long save writes only its end. All changes so far go in one transaction.

import { clearRescue, readRescue, writeRescue } from "./rescue.js";

const BLOCK = 1 << 16;
const RETRY_MS = 1000;
const NAME = "powerwalk";
const BLOCKS = "blocks";
const SETTINGS = "settings.toml";

export class Files {
  /** Each is the start of a buffer with room to grow. @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #files = new Map();
  /** Where each file begins to differ from what is stored. @type {Map<string, number>} */
  #changes = new Map();
  /**
   * The changes that are being stored. One transaction runs at a time, so that none builds on
   * blocks that another failed to store.
   * @type {Map<string, number> | null}
   */
  #storing = null;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** What could not be loaded is never written to. */
  #isLoaded = false;
  #hasRescue = false;
  #hasAskedToPersist = false;
  #onNews;
  /** Why changes are not being stored. @type {string | null} */
  trouble = null;

  /** @param {() => void} onNews Called when `trouble` or `isSettled` may have changed. */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  /** @param {boolean} isOwner Whether this tab may write. */
  async load(isOwner) {
    this.#database = await openDatabase();
    const blocks = this.#database.transaction(BLOCKS).objectStore(BLOCKS);
    const [keys, values] = await Promise.all([
      resultOf(blocks.getAllKeys()),
      resultOf(blocks.getAll()),
    ]);
    const places = /** @type {[string, number][]} */ (keys);
    places.forEach(([name, block], index) => this.#put(name, block * BLOCK, values[index]));
    this.#isLoaded = true;
    for (const { name, start, bytes } of isOwner ? readRescue() : []) {
      this.#hasRescue = true;
      if (bytes) this.write(name, start, bytes);
      else this.remove(name);
    }
  }

  get isSettled() {
    return this.#changes.size === 0 && !this.#storing;
  }

  /** Keeps what is not yet stored where the next start will find it. Returns whether all is safe. */
  rescue() {
    if (this.isSettled || !this.#isLoaded) return this.isSettled;
    const starts = new Map(this.#changes);
    for (const [name, start] of this.#storing ?? [])
      starts.set(name, Math.min(start, starts.get(name) ?? start));
    this.#hasRescue = writeRescue(
      [...starts].map(([name, start]) => ({
        name,
        start,
        bytes: this.read(name)?.subarray(start),
      })),
    );
    return this.#hasRescue;
  }

  /** @param {string} name */
  read(name) {
    return this.#files.get(name);
  }

  /** @param {string} folder */
  list(folder) {
    const start = folder && `${folder}/`;
    const within = [...this.#files.keys()].filter((name) => name.startsWith(start));
    return within.map((name) => name.slice(start.length));
  }

  /** @type {(name: string, start: number, bytes: Uint8Array) => void} */
  write(name, start, bytes) {
    this.#put(name, start, bytes);
    this.#noteChange(name, start);
  }

  /** @param {string} name */
  remove(name) {
    this.#files.delete(name);
    this.#noteChange(name, 0);
  }

  /** @type {(from: string, to: string) => boolean} */
  rename(from, to) {
    const file = this.#files.get(from);
    if (!file) return false;
    this.#files.delete(from);
    this.#files.set(to, file);
    for (const name of [from, to]) this.#noteChange(name, 0);
    return true;
  }

  /** @type {(name: string, start: number, bytes: Uint8Array) => void} */
  #put(name, start, bytes) {
    const end = start + bytes.length;
    let space = new Uint8Array(this.#files.get(name)?.buffer ?? new ArrayBuffer(0));
    if (space.length < end) {
      const old = space.subarray(0, start);
      space = new Uint8Array(Math.ceil(end * 1.25));
      space.set(old);
    }
    space.set(bytes, start);
    this.#files.set(name, space.subarray(0, end));
  }

  /** @type {(name: string, start: number) => void} */
  #noteChange(name, start) {
    if (this.#changes.size === 0 && !this.trouble) queueMicrotask(() => this.#store());
    this.#changes.set(name, Math.min(start, this.#changes.get(name) ?? start));
  }

  async #store() {
    if (!this.#isLoaded || this.#storing) return;
    const changes = (this.#storing = this.#changes);
    this.#changes = new Map();
    try {
      await this.#transact(changes);
      this.trouble = null;
    } catch (error) {
      this.trouble = reason(error);
      for (const [name, start] of changes) this.#noteChange(name, start);
    }
    this.#storing = null;
    // A rescue that is older than what is stored would undo it.
    if (this.#hasRescue) {
      clearRescue();
      this.#hasRescue = false;
      this.rescue();
    }
    if (this.trouble) setTimeout(() => this.#store(), RETRY_MS);
    else if (!this.isSettled) this.#store();
    this.#askToPersist();
    this.#onNews();
  }

  /** @param {Map<string, number>} changes */
  async #transact(changes) {
    let transaction;
    try {
      transaction = /** @type {IDBDatabase} */ (this.#database).transaction(BLOCKS, "readwrite");
    } catch {
      // Safari closes the connection of a tab in the background, and so does clearing the site's
      // data. There is no telling which it was, so everything is stored afresh.
      this.#database = await openDatabase();
      for (const name of this.#files.keys()) changes.set(name, 0);
      transaction = this.#database.transaction(BLOCKS, "readwrite");
    }
    const blocks = transaction.objectStore(BLOCKS);
    try {
      for (const [name, start] of changes) this.#storeFile(blocks, name, start);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused"));
      transaction.commit();
    });
  }

  /** Without this, Safari deletes a site's storage after a week away. Firefox asks the player. */
  #askToPersist() {
    if (this.#hasAskedToPersist || ![...this.#files.keys()].some((it) => it !== SETTINGS)) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  /** @type {(blocks: IDBObjectStore, name: string, start: number) => void} */
  #storeFile(blocks, name, start) {
    const file = this.#files.get(name);
    const first = Math.floor(start / BLOCK);
    blocks.delete(IDBKeyRange.bound([name, first], [name, Infinity]));
    for (let block = first; file && block * BLOCK <= file.length; block += 1) {
      blocks.put(file.slice(block * BLOCK, (block + 1) * BLOCK), [name, block]);
    }
  }
}

function openDatabase() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(BLOCKS);
  return resultOf(opening);
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
export function reason(error) {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "QuotaExceededError") return "this browser's storage is full";
  if (error.name === "SecurityError") return "this browser blocks storage for this page";
  return error.message || error.name;
}
