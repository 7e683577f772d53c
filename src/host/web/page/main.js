// The page: a form that asks for a name, and then the game.

import { listenForInput } from "./input.js";
import { Link } from "./link.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";

/**
 * What brings a guest back without typing.
 * @typedef {object} Visit
 * @property {string} name
 * @property {string} code
 * @property {string | null} token
 * @property {boolean} isPlaying Whether the seat is taken again on loading the page.
 */

/** Where the visit is stored. Two servers behind one proxy differ in their paths. */
const VISIT_KEY = `arcade ${location.pathname}`;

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

const form = element("form", HTMLFormElement);
const notice = element("notice", HTMLElement);
const nameField = element("name", HTMLInputElement);
const codeRow = element("code-row", HTMLElement);
const codeField = element("code", HTMLInputElement);
const joinButton = element("join", HTMLButtonElement);
const game = element("game", HTMLElement);
const stage = element("stage", HTMLElement);
const trouble = element("trouble", HTMLElement);
const muteButton = element("mute", HTMLButtonElement);

const screen = new Screen(stage, element("blocks", HTMLCanvasElement), element("text", HTMLElement));
const speaker = new Speaker();
const link = new Link({
  greeting: () => ({ ...visit, ...screen.fit() }),
  onMessage: receive,
  onSound: (file) => speaker.add(file),
  onTrouble: showTrouble,
});
let visit = storedVisit();

/**
 * This tab's last visit, or else that of any tab, since scanning the code again opens a new one.
 * @returns {Visit}
 */
function storedVisit() {
  const none = { name: "", code: "", token: null, isPlaying: false };
  try {
    const stored = sessionStorage.getItem(VISIT_KEY) ?? localStorage.getItem(VISIT_KEY);
    return { ...none, ...JSON.parse(stored ?? "{}") };
  } catch {
    return none;
  }
}

/**
 * Changes the visit, and stores it where the browser allows that.
 * @param {Partial<Visit>} change
 */
function remember(change) {
  visit = { ...visit, ...change };
  try {
    sessionStorage.setItem(VISIT_KEY, JSON.stringify(visit));
    localStorage.setItem(VISIT_KEY, JSON.stringify(visit));
  } catch {
    // The guest can still play, and comes back by typing after a reload.
  }
}

/**
 * Shows the form under some words, and stops trying to play.
 * @param {string} words
 */
function showForm(words) {
  link.close();
  notice.textContent = words;
  nameField.value = visit.name;
  codeField.value = visit.code;
  codeField.required = !codeRow.hidden;
  joinButton.disabled = false;
  form.hidden = false;
  game.hidden = true;
}

/**
 * Shows what is wrong with the link, or that nothing is.
 * @param {string} words
 */
function showTrouble(words) {
  (game.hidden ? notice : trouble).textContent = words;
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
      remember({ token: message.token, isPlaying: true });
      form.hidden = true;
      game.hidden = false;
      return link.send({ type: "size", ...screen.fit() });
    case "wrongCode": {
      const words = visit.isPlaying ? "That game is over." : "That is not the join code.";
      codeRow.hidden = false;
      remember({ code: "", isPlaying: false });
      return showForm(`${words} Type the code from the host's screen.`);
    }
    case "refused":
    case "ended":
      remember({ isPlaying: false });
      return showForm(message.text);
  }
}

/** Starts from the code in the address, if it has one, and from the last visit. */
function start() {
  const scanned = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  if (scanned && scanned !== visit.code) visit = { ...visit, code: scanned, isPlaying: false };
  codeRow.hidden = Boolean(scanned);
  showForm("");
  if (visit.isPlaying) link.open();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember({ name: nameField.value.trim(), code: codeField.value.trim(), isPlaying: false });
  notice.textContent = "Joining…";
  joinButton.disabled = true;
  link.open();
});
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
