// The page: a form that asks for a name, and then the game.

import { listenForInput } from "./input.js";
import { Link } from "./link.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";
import { newVisit, storeVisit, storedVisit } from "./visit.js";

/**
 * An element of the page.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

const door = element("door", HTMLElement);
const notice = element("notice", HTMLElement);
const choice = element("choice", HTMLElement);
const goOnButton = element("go-on", HTMLButtonElement);
const form = element("form", HTMLFormElement);
const nameField = element("name", HTMLInputElement);
const codeRow = element("code-row", HTMLElement);
const codeField = element("code", HTMLInputElement);
const personalRow = element("personal-row", HTMLElement);
const personalField = element("personal", HTMLInputElement);
const joinButton = element("join", HTMLButtonElement);
const game = element("game", HTMLElement);
const stage = element("stage", HTMLElement);
const trouble = element("trouble", HTMLElement);
const muteButton = element("mute", HTMLButtonElement);

const screen = new Screen(stage, element("blocks", HTMLCanvasElement), element("text", HTMLElement));
const speaker = new Speaker();
const link = new Link({
  greeting: () => ({ ...visit, code: personalField.value.trim() || visit.code, ...screen.fit() }),
  onMessage: receive,
  onSound: (file) => speaker.add(file),
  onTrouble: (words) => ((game.hidden ? notice : trouble).textContent = words),
});
let visit = storedVisit();

/**
 * Changes the visit, and stores it.
 * @param {Partial<import("./visit.js").Visit>} change
 */
function remember(change) {
  visit = { ...visit, ...change };
  storeVisit(visit);
}

/**
 * Stops trying to play, and shows some words over the form, or over a choice for a known guest.
 * @param {string} words
 */
function showDoor(words) {
  link.close();
  notice.textContent = words;
  goOnButton.textContent = `Go on as ${visit.name}`;
  choice.hidden = !visit.wasSeated;
  form.hidden = visit.wasSeated;
  nameField.value = visit.name;
  codeField.value = visit.code;
  codeField.required = !codeRow.hidden;
  personalField.value = "";
  joinButton.disabled = false;
  door.hidden = false;
  game.hidden = true;
  [nameField, codeField, personalField].find((field) => field.offsetParent && !field.value)?.focus();
}

/** Asks for the seat of the visit. */
function join() {
  remember({ isPlaying: true });
  notice.textContent = "Joining…";
  joinButton.disabled = true;
  choice.hidden = true;
  link.open();
}

/** Shows the game, now that the guest has a seat. */
function showGame() {
  remember({ wasSeated: true });
  personalField.value = trouble.textContent = "";
  personalRow.hidden = door.hidden = true;
  game.hidden = false;
  link.send({ type: "size", ...screen.fit() });
  keepAwake();
}

/** Keeps the screen on during play, where the browser allows that. Hiding the page ends it. */
function keepAwake() {
  if (!game.hidden && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** Says which code was wrong, and asks for it again. */
function refuseCode() {
  if (personalField.value) {
    remember({ isPlaying: false });
    return showDoor(`That is not the personal code of ${visit.name}. Try again, or choose another name.`);
  }
  const words = visit.wasSeated ? "That game is over." : "That is not the join code.";
  codeRow.hidden = false;
  remember({ ...newVisit(""), name: visit.name });
  // A reload must not bring the dead code back.
  history.replaceState(null, "", location.pathname);
  showDoor(`${words} Type the code from the host's screen.`);
}

/**
 * Acts on a message from the server.
 * @param {import("./link.js").ServerMessage} message
 */
function receive(message) {
  switch (message.type) {
    case undefined:
      return screen.update(message);
    case "sound":
      return speaker.play(message.number, message.volume);
    case "seated":
      return showGame();
    case "wrongCode":
      return refuseCode();
    case "nameTaken":
      personalRow.hidden = false;
      remember({ wasSeated: false, isPlaying: false });
      return showDoor(message.text);
    case "refused":
    case "ended":
      remember({ isPlaying: false });
      return showDoor(message.text);
  }
}

/** Starts from the code in the address, if it has one, and from the last visit. */
function start() {
  const scanned = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  if (scanned && scanned.toLowerCase() !== visit.code.toLowerCase()) visit = newVisit(scanned);
  codeRow.hidden = Boolean(scanned);
  showDoor("");
  if (visit.isPlaying) join();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = nameField.value.trim();
  // Under the same name, an earlier attempt may have taken the seat and never heard so.
  remember({ ...(name === visit.name ? visit : newVisit("")), name, code: codeField.value.trim() });
  join();
});
goOnButton.addEventListener("click", join);
element("someone-else", HTMLButtonElement).addEventListener("click", () => {
  visit = newVisit(visit.code);
  showDoor("");
});
document.addEventListener("visibilitychange", keepAwake);
muteButton.addEventListener("click", () => {
  speaker.isMuted = !speaker.isMuted;
  muteButton.textContent = speaker.isMuted ? "Unmute" : "Mute";
  // Enter and Space belong to the game.
  muteButton.blur();
});
new ResizeObserver(() => {
  if (!game.hidden) link.send({ type: "size", ...screen.fit() });
}).observe(stage);
listenForInput(stage, screen, (message) => link.send(message));
addEventListener("hashchange", start);
start();
