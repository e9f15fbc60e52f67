// The game's files. They live in memory, and every change is copied to IndexedDB in blocks, so
// that adding to a long save writes only its end. All changes so far go in one transaction.

const BLOCK = 1 << 16;
const RETRY_MS = 1000;
/** A page that is reloading holds the lock for a moment longer. */
const LOCK_PATIENCE_MS = 1000;
const NAME = "powerwalk";
const BLOCKS = "blocks";

export class Files {
  /** Each is the start of a buffer with room to grow. @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #files = new Map();
  /** Where each file begins to differ from what is stored. @type {Map<string, number>} */
  #changes = new Map();
  /** @type {IDBDatabase | null} */
  #database = null;
  /** One runs at a time, so that none builds on blocks that another failed to store. */
  #isStoring = false;
  #onNews = () => {};
  /** Why changes are not being stored. @type {string | null} */
  trouble = null;
  isSecondTab = false;

  /** @param {() => void} onNews Called when `trouble` or `isSettled` may have changed. */
  static async open(onNews) {
    const files = new Files();
    files.#onNews = onNews;
    try {
      if (!navigator.locks) throw new Error("saving needs a page that is served over https");
      files.isSecondTab = !(await takeLock());
      await files.#load();
    } catch (error) {
      files.trouble = reason(error);
    }
    return files;
  }

  get isSettled() {
    return this.#changes.size === 0 && !this.#isStoring;
  }

  /** @param {() => void} then Called when the first tab has closed, if this is a second. */
  whenFreed(then) {
    if (this.isSecondTab) navigator.locks.request(NAME, then);
  }

  /** @param {string} name */
  read(name) {
    return this.#files.get(name);
  }

  /** @param {string} folder */
  list(folder) {
    const within = [...this.#files.keys()].filter((name) => name.startsWith(`${folder}/`));
    return within.map((name) => name.slice(folder.length + 1));
  }

  /** @type {(name: string, start: number, bytes: Uint8Array) => void} */
  write(name, start, bytes) {
    this.#put(name, start, bytes);
    this.#noteChange(name, start);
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

  async #load() {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(BLOCKS);
    const database = await resultOf(opening);
    const blocks = database.transaction(BLOCKS).objectStore(BLOCKS);
    const [keys, values] = await Promise.all([
      resultOf(blocks.getAllKeys()),
      resultOf(blocks.getAll()),
    ]);
    const places = /** @type {[string, number][]} */ (keys);
    places.forEach(([name, block], index) => this.#put(name, block * BLOCK, values[index]));
    this.#database = database;
  }

  /** @type {(name: string, start: number) => void} */
  #noteChange(name, start) {
    if (this.#changes.size === 0 && !this.trouble) queueMicrotask(() => this.#store());
    this.#changes.set(name, Math.min(start, this.#changes.get(name) ?? start));
  }

  #store() {
    if (!this.#database || this.#isStoring) return;
    const changes = this.#changes;
    this.#changes = new Map();
    this.#isStoring = true;
    /** @param {unknown} error */
    const finish = (error) => {
      this.#isStoring = false;
      this.trouble = error ? reason(error) : null;
      if (error) for (const [name, start] of changes) this.#noteChange(name, start);
      if (error) setTimeout(() => this.#store(), RETRY_MS);
      else if (!this.isSettled) this.#store();
      this.#onNews();
    };
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      transaction = this.#database.transaction(BLOCKS, "readwrite");
      for (const [name, start] of changes)
        this.#storeFile(transaction.objectStore(BLOCKS), name, start);
      transaction.oncomplete = () => finish(null);
      transaction.onabort = () => finish(transaction?.error ?? new Error("the browser refused"));
      transaction.commit();
    } catch (error) {
      transaction?.abort();
      finish(error);
    }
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

/** The browser releases it however the page ends. @returns {Promise<boolean>} */
function takeLock() {
  return new Promise((resolve) => {
    const keep = () => new Promise(() => resolve(true));
    const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
    navigator.locks.request(NAME, { signal }, keep).catch(() => resolve(false));
  });
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
function reason(error) {
  if (!(error instanceof Error)) return String(error);
  return error.name === "QuotaExceededError"
    ? "this browser's storage is full"
    : error.message || error.name;
}
