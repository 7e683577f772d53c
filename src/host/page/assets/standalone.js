// The page of a game that runs in the page itself.

import { loadEngine, readStored, writeStored } from "./engine.js";
import { Game, IS_TOUCH } from "./game.js";
import { element } from "./style.js";

/** How long a warning shows, in milliseconds. */
const WARNING_TIME = 8000;
/** What is thrown through `main` once it has handed over its scene. */
const STARTED = Symbol("started");

const door = element("door", HTMLElement);
const notice = element("notice", HTMLElement);
const warning = element("warning", HTMLElement);
const again = element("again", HTMLButtonElement);

/** The game, while it runs. @type {import("./engine.js").Engine | null} */
let running = null;
/** What has happened since the last step. @type {object[]} */
const input = [];
let isStepRequested = false;
let warningTimer = 0;

const game = new Game((message) => {
  if (running) input.push(message);
  requestStep();
});

/** Has the game stepped before the browser next paints. A game at rest is not stepped. */
function requestStep() {
  if (isStepRequested || !running) return;
  isStepRequested = true;
  requestAnimationFrame((time) => {
    isStepRequested = false;
    if (call((engine) => engine.arcade_step(time))) requestStep();
    game.screen.paint();
  });
}

/**
 * Calls the game, unless it has ended. A panic has shown its message by the time that it throws.
 * @param {(engine: import("./engine.js").Engine) => unknown} action
 */
function call(action) {
  try {
    return running && action(running);
  } catch (thrown) {
    if (thrown !== STARTED && running) end(`The game has failed: ${thrown}`);
    return null;
  }
}

/**
 * Shows the game's last lines in its place.
 * @param {string} text
 */
function end(text) {
  running = null;
  game.speaker.silence();
  game.root.hidden = true;
  notice.textContent = text;
  door.hidden = again.hidden = false;
  again.focus();
}

/**
 * Does what the engine asks, and returns the reply.
 * @param {import("./engine.js").EngineRequest | import("./game.js").SeatMessage} message
 */
function answer(message) {
  switch (message.type) {
    case "isTouch":
      return IS_TOUCH;
    case "random":
      return [...crypto.getRandomValues(new Uint32Array(2))];
    case "time":
      return [Date.now(), -60 * new Date().getTimezoneOffset()];
    case "input":
      return input.splice(0);
    case "read":
      return readStored(message.path);
    case "write":
      return writeStored(message.path, message.text);
    case "warn":
      warning.textContent = message.text;
      clearTimeout(warningTimer);
      warningTimer = setTimeout(() => (warning.textContent = ""), WARNING_TIME);
      return null;
    case "start":
      door.hidden = true;
      game.show();
      // In a frame, keys go elsewhere until the player clicks.
      if (!document.hasFocus()) game.send({ type: "blur" });
      throw STARTED;
    case "end":
      return end(message.text);
    default:
      return game.receive(message);
  }
}

/** Loads the game, and runs its `main`. */
async function start() {
  notice.textContent = "Loading…";
  running = await loadEngine(element("module", HTMLScriptElement).text, answer, (piece) => game.receivePiece(piece));
  call((engine) => {
    engine.arcade_prepare();
    // Rust's standard error leads nowhere here.
    end(`The game ended before it started, with status ${engine.main(0, 0)}.`);
  });
}

document.addEventListener("visibilitychange", () => document.hidden && game.send({ type: "blur" }));
addEventListener("pagehide", () => call((engine) => engine.arcade_close()));
again.addEventListener("click", () => location.reload());
start().catch((error) => end(`This browser cannot run the game. Try a newer one. (${error})`));
