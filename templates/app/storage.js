// The browser's own storage, for classes and fonts. It may be switched off or full.

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("dots-and-boxes-printables", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("classes", { keyPath: "id" });
      request.result.createObjectStore("fonts", { keyPath: "name" });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened;
}

/** One transaction. It resolves once that is on the disk, to the result of the request.
 * @param {"classes" | "fonts"} name @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} work @returns {Promise<any>} */
export async function inStore(name, mode, work) {
  const transaction = (await database()).transaction(name, mode, { durability: "strict" });
  const request = work(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}
