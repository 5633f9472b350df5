// The browser's own storage, for classes and fonts. It may be switched off or full.

/** @typedef {(store: IDBObjectStore) => IDBRequest} Work */

const NAME = "dots-and-boxes-printables";
const MOST_KEPT = 300_000; // Bytes of a file. A tab's own storage holds only a few million letters.

/** Keeps a value for as long as this tab lasts, if the browser lets it. @param {string} key @param {unknown} value */
export function remember(key, value) {
  /** @param {string} _ @param {any} each */
  const plain = (_, each) => {
    if (each?.bytes?.length > MOST_KEPT) return null;
    return each instanceof Uint8Array ? { byteList: [...each] } : each;
  };
  try {
    sessionStorage.setItem(`${NAME}.${key}`, JSON.stringify(value, plain));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function recall(key) {
  /** @param {string} _ @param {any} each */
  const whole = (_, each) => {
    if (Array.isArray(each)) return each.filter((item) => item !== null);
    return each?.byteList ? Uint8Array.from(each.byteList) : each;
  };
  try {
    return JSON.parse(sessionStorage.getItem(`${NAME}.${key}`) ?? "null", whole);
  } catch {
    return null;
  }
}

/** The desks have a database of their own, so that an earlier app can still open the classes'.
 * @param {boolean} desks @returns {Promise<IDBDatabase>} */
function connect(desks) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(desks ? `${NAME}.desks` : NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(desks ? "desks" : "classes", { keyPath: "id" });
      if (!desks) request.result.createObjectStore("fonts", { keyPath: "name" });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** One transaction. It resolves once that is on the disk, to the result of the request.
 * Safari drops connections, so each try has its own, and one that fails is tried again.
 * @param {"classes" | "fonts" | "desks"} name @param {IDBTransactionMode} mode @param {Work} work
 * @returns {Promise<any>} */
export function inStore(name, mode, work) {
  const attempt = async () => {
    const database = await connect(name === "desks");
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
