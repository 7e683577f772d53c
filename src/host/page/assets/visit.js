// What the browser remembers of its guest.

/**
 * What brings a guest back without typing.
 * @typedef {object} Visit
 * @property {string} name
 * @property {string} code The join code.
 * @property {string} token The secret by which the server knows this guest.
 * @property {boolean} wasSeated Whether the token has opened a seat.
 * @property {boolean} isPlaying Whether the seat is taken again on reloading this tab.
 */

/** The page's path with a slash at its end. Two servers behind one proxy differ in their paths. */
export const FOLDER = location.pathname.replace(/\/?$/, "/");
const VISIT_KEY = `arcade guest ${FOLDER}`;

/**
 * The visit of someone who has yet to join.
 * @param {string} code
 * @returns {Visit}
 */
export function newVisit(code) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { name: "", code, token, wasSeated: false, isPlaying: false };
}

/**
 * This tab's visit, or else the last one in any tab. That may be someone else's, so it is never playing.
 * @returns {Visit}
 */
export function storedVisit() {
  try {
    const own = JSON.parse(sessionStorage.getItem(VISIT_KEY) ?? "null");
    const last = JSON.parse(localStorage.getItem(VISIT_KEY) ?? "{}");
    return { ...newVisit(""), ...(own ?? { ...last, isPlaying: false }) };
  } catch {
    return newVisit("");
  }
}

/**
 * Stores a visit, where the browser allows that.
 * @param {Visit} visit
 */
export function storeVisit(visit) {
  try {
    sessionStorage.setItem(VISIT_KEY, JSON.stringify(visit));
    localStorage.setItem(VISIT_KEY, JSON.stringify(visit));
  } catch {
    // The guest can still play, and comes back with their personal code after a reload.
  }
}
