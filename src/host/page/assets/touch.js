// Fingers on the cells, as the mouse and as arrows.

import { sendMouse } from "./input.js";

/** @typedef {import("./screen.js").Place} Place */

/**
 * A finger that is down.
 * @typedef {object} Finger
 * @property {number} x Where its swipe last counted, in CSS pixels.
 * @property {number} y
 * @property {string} arrow The arrow that it last made.
 * @property {"pointer" | "key" | "choice" | "swipe"} role The mouse, a button's key held down, a choice
 *   that is made on lifting, or only a swipe.
 * @property {Place} place The cell that it was last reported in.
 */

/** How far a finger moves for an arrow, and then for the same arrow again, in CSS pixels. */
const SWIPE_DISTANCE = 16;
const REPEAT_DISTANCE = 48;
/** How far from a button a finger still lands on it, in rows. A row is smaller than a finger. */
const BUTTON_REACH = 0.5;

/**
 * A finger presses when it lands, drags, and releases when it lifts. A swipe is also an arrow as
 * soon as it has a direction, and the finger can go on to another without being lifted.
 * @param {HTMLElement} cells
 * @param {import("./screen.js").Screen} screen
 * @param {(message: object) => void} send
 */
export function listenForFingers(cells, screen, send) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  cells.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    const touched = screen.placeOf(event);
    const button = screen.buttonNear(touched, BUTTON_REACH);
    const isBesideCells = event.target instanceof Element && event.target.closest("#keys");
    const hasPointer = [...fingers.values()].some(({ role }) => role === "pointer");
    /** @type {Finger} */
    const finger = { x: event.clientX, y: event.clientY, arrow: "", role: "swipe", place: button ?? touched };
    if (!isBesideCells && button) finger.role = button.holdsKey ? "key" : "choice";
    else if (!isBesideCells && !hasPointer) finger.role = "pointer";
    if (finger.role === "key" || finger.role === "pointer") sendMouse(screen, send, "press", finger.place);
    if (!(event.target instanceof Element && event.target.matches(".action"))) fingers.set(event.pointerId, finger);
  });
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const place = screen.placeOf(event);
    if (finger.role === "pointer" && (Math.floor(place.x) !== Math.floor(finger.place.x) || Math.floor(place.y) !== Math.floor(finger.place.y))) {
      finger.place = place;
      sendMouse(screen, send, "drag", place);
    }
    const arrow = arrowOf(finger, event);
    if (!arrow) return;
    if (finger.role === "key") sendMouse(screen, send, "release", finger.place);
    Object.assign(finger, { x: event.clientX, y: event.clientY, arrow, role: finger.role === "pointer" ? "pointer" : "swipe" });
    send({ type: "key", key: arrow, shift: false });
    if (screen.controls.wantsReleases) send({ type: "release", key: arrow });
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, (event) => {
      const finger = fingers.get(event.pointerId);
      fingers.delete(event.pointerId);
      if (!finger || finger.role === "swipe" || (finger.role === "choice" && end === "pointercancel")) return;
      if (finger.role === "choice") sendMouse(screen, send, "press", finger.place);
      sendMouse(screen, send, "release", finger.place);
    });
  }
}

/**
 * The arrow that a finger has made by moving to a point, if it has gone far enough.
 * @param {Finger} finger
 * @param {PointerEvent} event
 */
function arrowOf(finger, event) {
  const across = event.clientX - finger.x;
  const down = event.clientY - finger.y;
  const sideways = across < 0 ? "Left" : "Right";
  const upright = down < 0 ? "Up" : "Down";
  const arrow = Math.abs(across) > Math.abs(down) ? sideways : upright;
  // A finger that holds a button is allowed to slip.
  const needed = arrow === finger.arrow || finger.role === "key" ? REPEAT_DISTANCE : SWIPE_DISTANCE;
  return Math.hypot(across, down) >= needed ? arrow : "";
}
