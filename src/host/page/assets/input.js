// Keys and the mouse, as messages for the engine.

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
/** The keys with which a browser scrolls a form. */
const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End", "Tab"];
/** The pause after which a key is no longer part of a line whose field has gone, in milliseconds. */
const TYPING_PAUSE = 1000;
/** How far the wheel turns for one step, in CSS pixels. */
const WHEEL_STEP = 48;

/**
 * Passes on the keys that are not the browser's own.
 * @param {HTMLElement} game
 * @param {Screen} screen
 * @param {Send} send
 */
export function listenForKeys(game, screen, send) {
  /** @param {KeyboardEvent} event */
  const nameOf = (event) => {
    const { key = "", target } = event;
    const hasForm = game.querySelector("#sheet:not([hidden])") !== null;
    const isScrollable = document.documentElement.scrollHeight > innerHeight;
    const isBrowsers =
      ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) ||
      // Shift-Tab is the way out of the cells.
      (key === "Tab" && event.shiftKey) ||
      (hasForm && (SCROLLING_KEYS.includes(key) || (isScrollable && ["ArrowUp", "ArrowDown"].includes(key)))) ||
      (target instanceof HTMLInputElement && key !== "Escape") ||
      (target instanceof HTMLButtonElement && target.offsetParent !== null && ["Enter", " ", "Tab"].includes(key));
    if (game.hidden || isBrowsers) return undefined;
    return KEY_NAMES.get(key) ?? ([...key].length === 1 ? key : undefined);
  };
  let lastTyped = -Infinity;
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    // If time runs out in the middle of a word, the rest of it must not act as commands.
    const isMidLine = event.timeStamp - lastTyped < TYPING_PAUSE;
    const isTyped = event.key?.length === 1 || event.key === "Backspace";
    const isInField = event.target instanceof HTMLInputElement && game.contains(event.target);
    if (event.key !== "Shift") lastTyped = isTyped && (isMidLine || isInField) ? event.timeStamp : -Infinity;
    if (key === undefined) return;
    event.preventDefault();
    if (isMidLine && (isTyped || key === "Enter")) return;
    const place = key > "\x7f" && /^Key.$/.test(event.code) ? event.code[3].toLowerCase() : null;
    send({ type: "key", key, shift: event.shiftKey, place });
  });
  addEventListener("keyup", (event) => {
    const key = nameOf(event);
    if (key !== undefined && screen.controls.wantsReleases) send({ type: "release", key });
  });
  addEventListener("blur", () => send({ type: "blur" }));
}

/**
 * Passes on what the mouse does.
 * @param {HTMLElement} stage
 * @param {Screen} screen
 * @param {Send} send
 */
export function listenForMouse(stage, screen, send) {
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
    stage.style.cursor = screen.buttonNear(place, 0) ? "pointer" : "default";
    if (event.buttons & 1) sendMouse(screen, send, "drag", place);
    else if (screen.controls.wantsMoves) sendMouse(screen, send, "move", place);
  });
  let wheelTravel = 0;
  stage.addEventListener("wheel", (event) => {
    wheelTravel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(wheelTravel) < WHEEL_STEP) return;
    sendMouse(screen, send, wheelTravel < 0 ? "wheelUp" : "wheelDown", screen.placeOf(event));
    wheelTravel = 0;
  });
}

/**
 * Sends what the mouse did, if the game wants to know.
 * @param {Screen} screen
 * @param {Send} send
 * @param {string} action
 * @param {{ x: number, y: number }} place
 */
export function sendMouse(screen, send, action, place) {
  const [x, y] = [place.x, place.y].map((at) => Math.max(0, Math.floor(at)));
  if (screen.controls.wantsMouse) send({ type: "mouse", action, x, y });
}
