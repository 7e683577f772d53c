// A guest's page: a form that asks for a name, and then the game.

import { Game, IS_TOUCH } from "./game.js";
import { Link } from "./link.js";
import { element } from "./style.js";
import { newVisit, storeVisit, storedVisit } from "./visit.js";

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
const trouble = element("trouble", HTMLElement);

const game = new Game((message) => link.send(message));
const link = new Link({
  greeting: () => ({ ...visit, code: personalField.value.trim() || visit.code, isTouch: IS_TOUCH, ...game.screen.fit() }),
  onMessage: receive,
  onPiece: (piece) => game.receivePiece(piece),
  onTrouble: (words) => ((game.root.hidden ? notice : trouble).textContent = words),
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
  game.root.hidden = true;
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
  game.show();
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
    case "heartbeat":
      return;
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
    default:
      return game.receive(message);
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
addEventListener("hashchange", start);
start();
