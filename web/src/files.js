// The game's files. They live in memory, and every change is copied to IndexedDB in blocks, so
// that adding to a long save writes only its end. All changes so far go in one transaction.

import { openDB } from "idb";
import { clearRescue, readRescue, writeRescue } from "./rescue.js";

const BLOCK = 1 << 16;
const RETRY_MS = 1000;
const NAME = "powerwalk";
const BLOCKS = "blocks";
const SETTINGS = "settings.toml";
/** The number of the block that holds, in place of bytes, when the file last changed. */
const DATE = -1;

/**
 * `bytes` is the start of a buffer with room to grow. `storedAs` is the name that its blocks have in
 * the store, which lags behind a rename.
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, changed?: number, storedAs?: string}} File
 */

/** @typedef {import("idb").IDBPObjectStore<unknown, ["blocks"], "blocks", "readwrite">} Blocks */
/** @typedef {Iterable<Promise<unknown>>} Requests */

export class Files {
  /** @type {Map<string, File>} */
  #files = new Map();
  /** Files that were deleted, and may still take up space in the store. @type {File[]} */
  #deleted = [];
  /** Where each file begins to differ from what is stored. @type {Map<string, number>} */
  #changes = new Map();
  /**
   * The changes that are being stored. One transaction runs at a time, so that none builds on
   * blocks that another failed to store.
   * @type {Map<string, number> | null}
   */
  #storing = null;
  /** @type {import("idb").IDBPDatabase | null} */
  #database = null;
  /** What could not be loaded is never written to, and nor is what another tab has taken over. */
  #mayWrite = false;
  #hasRescue = false;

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
    const { store, done } = this.#database.transaction(BLOCKS);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    /** @type {[string, number][]} */ (keys).forEach(([name, block], index) => {
      const file = this.#file(name);
      file.storedAs = name;
      if (block === DATE) file.changed = values[index];
      else put(file, block * BLOCK, values[index]);
    });
    this.#mayWrite = isOwner;
    for (const { name, start, bytes } of isOwner ? readRescue() : []) {
      this.#hasRescue = true;
      if (bytes) this.write(name, start, bytes);
      else this.remove(name);
    }
  }

  get isSettled() {
    return this.#changes.size === 0 && !this.#storing;
  }

  /** Whether there is anything besides settings. */
  get holdsWork() {
    return [...this.#files.keys()].some((name) => name !== SETTINGS);
  }

  /** Another tab has the store from now on. */
  stopWriting() {
    this.#mayWrite = false;
  }

  /** Keeps what is not yet stored where the next start will find it. Returns whether all is safe. */
  rescue() {
    if (this.isSettled || !this.#mayWrite) return this.isSettled;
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
    return this.#files.get(name)?.bytes;
  }

  /** In milliseconds since 1970. @param {string} name */
  lastChanged(name) {
    return this.#files.get(name)?.changed;
  }

  /** @param {string} folder */
  list(folder) {
    const start = folder && `${folder}/`;
    const within = [...this.#files.keys()].filter((name) => name.startsWith(start));
    return within.map((name) => name.slice(start.length));
  }

  /** @type {(name: string, start: number, bytes: Uint8Array) => void} */
  write(name, start, bytes) {
    const file = this.#file(name);
    put(file, start, bytes);
    file.changed = Date.now();
    this.#noteChange(name, start);
  }

  /** @param {string} name */
  remove(name) {
    const file = this.#files.get(name);
    if (file) this.#deleted.push(file);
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

  /** It is made if need be. @param {string} name */
  #file(name) {
    const file = this.#files.get(name) ?? { bytes: new Uint8Array(0) };
    this.#files.set(name, file);
    return file;
  }

  /** @type {(name: string, start: number) => void} */
  #noteChange(name, start) {
    if (this.#changes.size === 0 && !this.trouble) queueMicrotask(() => this.#store());
    this.#changes.set(name, Math.min(start, this.#changes.get(name) ?? start));
  }

  async #store() {
    if (!this.#mayWrite || this.#storing) return;
    const changes = (this.#storing = this.#changes);
    this.#changes = new Map();
    try {
      if (this.trouble) await this.#freeSpace();
      await this.#storeChanges(changes);
      this.trouble = null;
    } catch (error) {
      this.trouble = reason(error);
      for (const [name, start] of changes) this.#noteChange(name, start);
    }
    this.#storing = null;
    // A rescue that is older than what is stored would undo it.
    if (this.#hasRescue && this.#mayWrite) {
      clearRescue();
      this.#hasRescue = false;
      this.rescue();
    }
    if (this.trouble) this.#retry();
    else if (!this.isSettled) this.#store();
    this.#onNews();
  }

  /** A hidden tab may be suspended, and wake to a store that another tab has taken. So it waits. */
  #retry() {
    setTimeout(() => (document.hidden ? this.#retry() : this.#store()), RETRY_MS);
  }

  /** In a transaction of its own, as one that also writes to a full store fails as a whole. */
  async #freeSpace() {
    const names = this.#deleted.flatMap((file) => file.storedAs ?? []);
    if (names.length > 0)
      await this.#transact((blocks) => names.map((name) => blocks.delete(blocksOf(name, DATE))));
  }

  /** @param {Map<string, number>} changes */
  async #storeChanges(changes) {
    /** @type {[string, File | undefined][]} */
    let stored = [];
    let deleted = 0;
    await this.#transact((blocks) => {
      // What has changed since this write began must go with it, or a rename could be stored by halves.
      for (const [name, start] of this.#changes)
        changes.set(name, Math.min(start, changes.get(name) ?? start));
      this.#changes.clear();
      stored = [...changes.keys()].map((name) => [name, this.#files.get(name)]);
      deleted = this.#deleted.length;
      return storeFiles(blocks, this.#files, changes);
    });
    for (const [name, file] of stored) if (file) file.storedAs = name;
    this.#deleted.splice(0, deleted);
  }

  /** @param {(blocks: Blocks) => Requests} act */
  async #transact(act) {
    let transaction;
    try {
      transaction = /** @type {import("idb").IDBPDatabase} */ (this.#database).transaction(
        BLOCKS,
        "readwrite",
      );
    } catch {
      // Safari closes the connection of a tab in the background, and so does clearing the site's
      // data. There is no telling which it was, so everything is stored afresh.
      this.#database = await openDatabase();
      for (const name of this.#files.keys()) this.#changes.set(name, 0);
      transaction = this.#database.transaction(BLOCKS, "readwrite");
    }
    /** @type {Promise<unknown>[]} */
    const outcomes = [transaction.done];
    try {
      for (const request of act(transaction.store)) outcomes.push(request);
    } catch (error) {
      transaction.abort();
      await Promise.allSettled(outcomes);
      throw error;
    }
    transaction.commit();
    // Browsers differ in whether a full store fails one request, or the transaction as a whole.
    await Promise.all(outcomes).catch((error) => Promise.reject(transaction.error ?? error));
  }
}

/** @type {(file: File, start: number, bytes: Uint8Array) => void} */
function put(file, start, bytes) {
  const end = start + bytes.length;
  let space = new Uint8Array(file.bytes.buffer);
  if (space.length < end) {
    const old = space.subarray(0, start);
    space = new Uint8Array(Math.ceil(end * 1.25));
    space.set(old);
  }
  space.set(bytes, start);
  file.bytes = space.subarray(0, end);
}

/** @type {(name: string, first: number) => IDBKeyRange} */
const blocksOf = (name, first) => IDBKeyRange.bound([name, first], [name, Infinity]);

/** @type {(blocks: Blocks, files: Map<string, File>, changes: Map<string, number>) => Requests} */
function* storeFiles(blocks, files, changes) {
  for (const [name, start] of changes) {
    const [file, first] = [files.get(name), Math.floor(start / BLOCK)];
    yield blocks.delete(blocksOf(name, first || DATE));
    if (file?.changed) yield blocks.put(file.changed, [name, DATE]);
    for (let block = first; file && block * BLOCK <= file.bytes.length; block += 1)
      yield blocks.put(file.bytes.slice(block * BLOCK, (block + 1) * BLOCK), [name, block]);
  }
}

function openDatabase() {
  return openDB(NAME, 1, { upgrade: (database) => database.createObjectStore(BLOCKS) });
}

/** Why storing or loading failed. @param {unknown} error */
export function reason(error) {
  if (!(error instanceof Error)) return String(error);
  if (error.name === "QuotaExceededError") return "this browser's storage is full";
  if (error.name === "SecurityError") return "this browser blocks storage for this page";
  return error.message || error.name;
}
