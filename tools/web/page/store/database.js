// The browser's database, with promises.

const NAME = "crownhead";
const VERSION = 1;

/** @typedef {"items" | "files"} StoreName */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      for (const name of ["items", "files"]) request.result.createObjectStore(name, { keyPath: "id" });
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A later release, in another tab, must be able to upgrade it.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Runs one transaction to its end.
 * @template T
 * @param {StoreName} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(name, mode, work) {
  try {
    const transaction = (await (opened ??= open())).transaction(name, mode);
    const request = work(transaction.objectStore(name));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request.result;
  } catch (problem) {
    // A phone may close the connection while the page is in the background.
    opened = undefined;
    throw problem;
  }
}

/**
 * @param {StoreName} name
 * @param {string} id
 */
export const read = (name, id) => transact(name, "readonly", (store) => store.get(id));

/** @param {StoreName} name */
export const readAll = (name) => transact(name, "readonly", (store) => store.getAll());

/**
 * @param {StoreName} name
 * @param {string} id
 */
export const erase = (name, id) => transact(name, "readwrite", (store) => store.delete(id));

/**
 * Writes a value if the one that it would replace, which no other tab can change meanwhile, allows it.
 * @template {{id: string}} T
 * @param {StoreName} name
 * @param {T} value
 * @param {(stored: T) => boolean} [mayReplace]
 * @returns {Promise<boolean>}
 */
export async function write(name, value, mayReplace = () => true) {
  /** @param {T | undefined} stored */
  const allows = (stored) => !stored || mayReplace(stored);
  const stored = await transact(name, "readwrite", (store) => {
    const request = store.get(value.id);
    request.onsuccess = () => allows(request.result) && store.put(value);
    return request;
  });
  return allows(stored);
}
