// What outlives a reload. Storage may be switched off or full, and the game goes on without it.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @param {string} key @param {Area} area @returns {any} */
export function recall(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`dots-and-boxes.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @param {Area} area */
export function remember(key, value, area = "localStorage") {
  try {
    window[area].setItem(`dots-and-boxes.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
