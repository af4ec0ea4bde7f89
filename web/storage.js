// Saved work, in IndexedDB. The program cannot wait for an answer, so it reads a copy in memory.
"use strict";

const storage = (() => {
  const STORE = "files";
  const RETRY_MS = 3000;

  /** What the program sees. @type {Map<string, string>} */
  const files = new Map();
  /** What the database should hold, unless another tab has just written. @type {Map<string, string>} */
  const expected = new Map();
  /** The keys that are yet to be stored, each with its latest try. @type {Map<string, object>} */
  const unstored = new Map();
  /** @type {BroadcastChannel | undefined} */
  let otherTabs;
  /** @type {IDBDatabase} */
  let database;
  /** @type {string | undefined} */
  let failure;
  /** @type {(atOnce: boolean) => void} */
  let tell = () => {};

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /** @param {IDBTransactionMode} mode */
  const store = (mode) => database.transaction(STORE, mode).objectStore(STORE);

  /** @param {string} key @param {string} value */
  function learn(key, value) {
    files.set(key, value);
    expected.set(key, value);
  }

  /** @param {string} key @param {string} value */
  function write(key, value) {
    const attempt = {};
    const isLatest = () => unstored.get(key) === attempt;
    /** @param {unknown} error */
    const fail = (error) => {
      failure = error instanceof DOMException ? error.name : "UnknownError";
      setTimeout(() => isLatest() && write(key, value), RETRY_MS);
    };
    unstored.set(key, attempt);
    try {
      // All is asked for at once, so that it goes through even as the page closes.
      const open = store("readwrite");
      const before = open.get(key);
      open.put(value, key);
      open.transaction.commit();
      open.transaction.onabort = () => {
        fail(open.transaction.error);
        tell(false);
      };
      open.transaction.oncomplete = () => {
        const [coversNews, hadFailed] = [before.result !== undefined && before.result !== expected.get(key), failure];
        expected.set(key, value);
        if (isLatest()) unstored.delete(key);
        if (!unstored.size) failure = undefined;
        // The program is shown what was covered, and saves the two together.
        if (coversNews) files.set(key, before.result);
        if (coversNews || hadFailed) tell(coversNews);
        otherTabs?.postMessage(key);
      };
    } catch (error) {
      fail(error);
    }
  }

  /**
   * Format 1 kept work in localStorage. It is left there for any older page, which may go on using
   * it, even for somebody else. So each state of a student's folder comes over once, as a folder
   * of its own, and covers nothing.
   * @param {IDBObjectStore} open
   */
  function bringOver(open) {
    /** @type {Map<string, [string, string][]>} */
    const folders = new Map();
    for (const [key, value] of Object.entries(localStorage).sort()) {
      const [, folder, name] = key.match(/^(paso\/student-\d+)(\/.+)$/) ?? [];
      if (folder) folders.set(folder, [...(folders.get(folder) ?? []), [name, value]]);
    }
    /** @param {string} folder */
    const isTaken = (folder) => [...files.keys()].some((key) => key.startsWith(`${folder}/`));
    for (const [folder, inside] of folders) {
      // Each value begins with its time. Only to look around changes a student's record.
      const work = inside.filter(([name]) => !name.endsWith(".toml"));
      const receipt = `brought/${folder}/${Math.max(0, ...work.map(([, value]) => parseInt(value) || 0))}`;
      if (files.has(receipt)) continue;
      let own = folder;
      for (let number = 1; isTaken(own); number++) own = `paso/student-${number}`;
      for (const [key, value] of [[receipt, ""], ...inside.map(([name, value]) => [own + name, value])]) {
        learn(key, value);
        open.put(value, key);
      }
    }
  }

  /** @param {MessageEvent<string>} news */
  async function hear({ data: key }) {
    const value = await answer(store("readonly").get(key));
    if (unstored.has(key) || value === expected.get(key)) return;
    learn(key, value);
    tell(false);
  }

  return {
    /** Where storage is blocked, the program starts with none, and says so when it tries to save. */
    async load() {
      try {
        // Firefox refuses this too where it blocks cookies.
        otherTabs = Object.assign(new BroadcastChannel("paso"), { onmessage: hear });
        const opening = indexedDB.open("paso");
        opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
        database = await answer(opening);
        // In one transaction, so that two tabs do not both bring the old work over.
        const open = store("readwrite");
        const [keys, values] = await Promise.all([answer(open.getAllKeys()), answer(open.getAll())]);
        keys.forEach((key, index) => learn(String(key), values[index]));
        bringOver(open);
      } catch {
        // The first write will meet the same error, and report it.
      }
    },

    /** @param {(atOnce: boolean) => void} listener is told when storage changes unasked. */
    onNews(listener) {
      tell = listener;
    },

    keys: () => [...files.keys()],

    /** @param {string} key */
    get: (key) => files.get(key),

    /** @param {string} key @param {string} value */
    set(key, value) {
      files.set(key, value);
      write(key, value);
    },

    failure: () => failure,
  };
})();
