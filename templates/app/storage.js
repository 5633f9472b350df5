// The browser's own storage, for classes and fonts. It may be switched off or full.

/** @typedef {(store: IDBObjectStore) => IDBRequest} Work */

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("dots-and-boxes-printables", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("classes", { keyPath: "id" });
      request.result.createObjectStore("fonts", { keyPath: "name" });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** One transaction. It resolves once that is on the disk, to the result of the request.
 * Safari drops connections, so each try has its own, and one that fails is tried again.
 * @param {"classes" | "fonts"} name @param {IDBTransactionMode} mode @param {Work} work
 * @returns {Promise<any>} */
export function inStore(name, mode, work) {
  const attempt = async () => {
    const database = await connect();
    try {
      const transaction = database.transaction(name, mode, { durability: "strict" });
      const request = work(transaction.objectStore(name));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } finally {
      database.close();
    }
  };
  return attempt().catch(attempt);
}
