// Keys, the mouse and fingers, as messages for the server.

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {(message: object) => void} Send */

/** The engine's names for the keys that type no character. */
const KEY_NAMES = new Map([
  ...["Up", "Down", "Left", "Right"].map((way) => /** @type {const} */ ([`Arrow${way}`, way])),
  ...["Enter", "Tab", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown", "F1", "F2"].map(
    (key) => /** @type {const} */ ([key, key]),
  ),
  ["Escape", "Esc"],
  [" ", "Space"],
]);
/** How far a finger moves for an arrow, and then for the same arrow again, in CSS pixels. */
const SWIPE_DISTANCE = 16;
const REPEAT_DISTANCE = 48;
/** How far from a button a tap still counts for it, in rows. A row is smaller than a finger. */
const TAP_REACH = 1.2;

/**
 * Passes all input on.
 * @param {HTMLElement} stage
 * @param {Screen} screen
 * @param {Send} send
 */
export function listenForInput(stage, screen, send) {
  listenForKeys(stage, screen, send);
  listenForMouse(stage, screen, send);
  listenForFingers(stage, screen, send);
}

/** @type {typeof listenForInput} */
function listenForKeys(stage, screen, send) {
  /** @param {KeyboardEvent} event */
  const nameOf = (event) => {
    const isTyped = [...event.key].length === 1;
    // Shift-Tab is left to the browser as the way out of the game, and so are its shortcuts.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isLeft = isShortcut || (event.key === "Tab" && event.shiftKey);
    const isOnButton = event.target instanceof HTMLButtonElement && event.target.offsetParent !== null;
    if (isLeft || isOnButton || stage.offsetParent === null) return undefined;
    return KEY_NAMES.get(event.key) ?? (isTyped ? event.key : undefined);
  };
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    if (key === undefined) return;
    event.preventDefault();
    const place = key > "\x7f" && /^Key.$/.test(event.code) ? event.code[3].toLowerCase() : null;
    send({ type: "key", key, shift: event.shiftKey, place });
  });
  addEventListener("keyup", (event) => {
    const key = nameOf(event);
    if (key !== undefined && screen.wants.releases) send({ type: "release", key });
  });
  addEventListener("blur", () => send({ type: "blur" }));
}

/** @type {typeof listenForInput} */
function listenForMouse(stage, screen, send) {
  let lastMove = "";
  stage.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    sendMouse(screen, send, "press", screen.placeOf(event));
  });
  stage.addEventListener("pointerup", (event) => {
    if (event.pointerType === "mouse" && event.button === 0) sendMouse(screen, send, "release", screen.placeOf(event));
  });
  stage.addEventListener("pointermove", (event) => {
    const place = screen.placeOf(event);
    const move = `${Math.floor(place.x)} ${Math.floor(place.y)}`;
    if (event.pointerType !== "mouse" || move === lastMove) return;
    lastMove = move;
    stage.style.cursor = nearestButton(screen, place, 0) ? "pointer" : "default";
    if (event.buttons & 1) sendMouse(screen, send, "drag", place);
    else if (screen.wants.pointer) sendMouse(screen, send, "move", place);
  });
  let wheelTravel = 0;
  stage.addEventListener("wheel", (event) => {
    wheelTravel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * REPEAT_DISTANCE;
    if (Math.abs(wheelTravel) < REPEAT_DISTANCE) return;
    sendMouse(screen, send, wheelTravel < 0 ? "wheelUp" : "wheelDown", screen.placeOf(event));
    wheelTravel = 0;
  });
}

/**
 * A tap is a click. A swipe is an arrow as soon as it has a direction, and the finger can go on to
 * another without being lifted.
 * @type {typeof listenForInput}
 */
function listenForFingers(stage, screen, send) {
  /** Where each finger last counted, and the arrow that it last made. */
  const fingers = /** @type {Map<number, { x: number, y: number, arrow: string }>} */ (new Map());
  stage.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, arrow: "" });
  });
  stage.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const across = event.clientX - finger.x;
    const down = event.clientY - finger.y;
    const sideways = across < 0 ? "Left" : "Right";
    const upright = down < 0 ? "Up" : "Down";
    const arrow = Math.abs(across) > Math.abs(down) ? sideways : upright;
    if (Math.hypot(across, down) < (arrow === finger.arrow ? REPEAT_DISTANCE : SWIPE_DISTANCE)) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, arrow });
    send({ type: "key", key: arrow, shift: false });
    if (screen.wants.releases) send({ type: "release", key: arrow });
  });
  stage.addEventListener("pointerup", (event) => {
    if (fingers.get(event.pointerId)?.arrow === "") {
      const touched = screen.placeOf(event);
      const place = nearestButton(screen, touched, TAP_REACH) ?? touched;
      sendMouse(screen, send, "press", place);
      sendMouse(screen, send, "release", place);
    }
    fingers.delete(event.pointerId);
  });
  stage.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
}

/**
 * The nearest place that is in a button, if one is within so many rows.
 * @param {Screen} screen
 * @param {{ x: number, y: number }} place
 * @param {number} reach
 */
function nearestButton(screen, { x, y }, reach) {
  const places = screen.buttons.map(([left, top, width, height]) => {
    const inside = { x: clamp(x, left, left + width - 0.01), y: clamp(y, top, top + height - 0.01) };
    // A column is half as wide as a row is high.
    return { ...inside, distance: Math.hypot((inside.x - x) / 2, inside.y - y) };
  });
  return places.filter((one) => one.distance <= reach).sort((one, other) => one.distance - other.distance)[0];
}

/**
 * Sends what the mouse did, if the game wants to know.
 * @param {Screen} screen
 * @param {Send} send
 * @param {string} action
 * @param {{ x: number, y: number }} place
 */
function sendMouse(screen, send, action, place) {
  const [x, y] = [place.x, place.y].map((at) => Math.max(0, Math.floor(at)));
  if (screen.wants.mouse) send({ type: "mouse", action, x, y });
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
