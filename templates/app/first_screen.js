// What Python worked out when the app was built, so that the page need not wait for it to start.

/** @type {import("./boundary.js").FirstScreen} */
export const first = JSON.parse(document.getElementById("first")?.textContent ?? "{}");
