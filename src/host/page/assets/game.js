// A seat in the page: its cells or its form, the buttons beside them, its input and its sound.

import { Sheet } from "./form.js";
import { listenForKeys, listenForMouse } from "./input.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";
import { create, element } from "./style.js";
import { listenForFingers } from "./touch.js";

/**
 * What the engine says about a seat.
 * @typedef {import("./screen.js").Frame
 *   | { type: "effect", number: number, volume: number }
 *   | { type: "music", number: number | null, volume: number }
 *   | { type: "silence" }} SeatMessage
 */

/** The kind of a sound's file. The other kind is a picture's. */
const SOUND_FILE = 0;
/** Whether the main pointer is a finger. */
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

export class Game {
  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    this.root = element("game", HTMLElement);
    this.cells = element("cells", HTMLElement);
    this.keys = element("keys", HTMLElement);
    this.mute = element("mute", HTMLButtonElement);
    const stage = element("stage", HTMLElement);
    this.screen = new Screen(stage);
    this.sheet = new Sheet(send);
    this.speaker = new Speaker();
    /** The last size that was sent, and the actions that have buttons. */
    this.size = "";
    this.actions = "";
    /** Whether the page round the cells is light. */
    this.isLight = false;
    /** The pieces of the file that is on its way. @type {ArrayBuffer[]} */
    this.pieces = [];
    // The click of a finger that opened a form lands on whatever the form has there.
    let isMuteTouched = false;
    addEventListener("pointerdown", ({ target }) => (isMuteTouched = target === this.mute));
    this.mute.addEventListener("click", ({ detail }) => {
      if (detail > 0 && !isMuteTouched) return;
      this.speaker.setMuted(!this.speaker.isMuted);
      this.mute.textContent = this.speaker.isMuted ? "Unmute" : "Mute";
      // Enter and Space belong to the game.
      this.mute.blur();
    });
    new ResizeObserver(() => this.fit()).observe(stage);
    document.addEventListener("visibilitychange", () => this.keepAwake());
    listenForKeys(this.root, this.screen, send);
    listenForMouse(stage, this.screen, send);
    listenForFingers(this.cells, this.screen, send);
  }

  /** Shows the seat, whose next frame is whole. */
  show() {
    this.root.hidden = false;
    this.size = "";
    this.pieces = [];
    this.update({ type: undefined, form: null });
    this.keepAwake();
  }

  /**
   * Shows a frame, or plays a sound.
   * @param {SeatMessage} message
   */
  receive(message) {
    switch (message.type) {
      case undefined:
        return this.update(message);
      case "effect":
        return this.speaker.playEffect(message.number, message.volume);
      case "music":
        return this.speaker.playMusic(message.number, message.volume);
      case "silence":
        return this.speaker.silence();
    }
  }

  /**
   * Takes a piece of a file, after its kind, whether it is the last, and the file's number.
   * @param {ArrayBuffer} message
   */
  receivePiece(message) {
    const header = new DataView(message);
    this.pieces.push(message.slice(6));
    if (!header.getUint8(1)) return;
    const file = new Blob(this.pieces.splice(0));
    if (header.getUint8(0) === SOUND_FILE) this.speaker.add(header.getUint32(2), file);
    else this.sheet.setPicture(header.getUint32(2), file);
  }

  /**
   * Takes a frame.
   * @param {import("./screen.js").Frame} frame
   */
  update(frame) {
    if (frame.form !== undefined) {
      this.sheet.update(frame.form);
      // The cells keep their size under a form.
      this.cells.style.visibility = frame.form ? "hidden" : "";
      const bar = frame.form ? this.sheet.actions : this.keys;
      if (this.mute.parentNode !== bar) bar.append(this.mute);
    }
    this.screen.update(frame);
    if (!this.sheet.form && (frame.form === null || this.screen.isLight !== this.isLight)) {
      this.isLight = this.screen.isLight;
      document.documentElement.removeAttribute("style");
      document.documentElement.classList.toggle("light", this.isLight);
    }
    if (frame.controls && IS_TOUCH) this.showKeys(frame.controls.actions);
    const hasOwnButton = [...(this.mute.parentNode?.children ?? [])].some((button) => button.textContent === "sound");
    this.mute.hidden = hasOwnButton && !this.speaker.isMuted;
    if (frame.controls || frame.form === null) this.fit();
  }

  /** Tells the engine how many cells fit, if that has changed. */
  fit() {
    if (this.root.hidden) return;
    const size = this.screen.fit();
    const words = JSON.stringify([size, this.screen.cellWidth, this.screen.cellHeight]);
    if (words !== this.size) this.send({ type: "size", ...size });
    this.size = words;
  }

  /**
   * Gives each action a button that holds its key down.
   * @param {[string, string][]} actions
   */
  showKeys(actions) {
    if (String(actions) === this.actions) return;
    this.actions = String(actions);
    this.keys.querySelectorAll(".action").forEach((button) => button.remove());
    const buttons = actions.map(([label, key]) => {
      const button = create("button", "action", label);
      button.addEventListener("pointerdown", ({ pointerId }) => {
        this.send({ type: "buttonDown", key });
        // The button may be gone by the time that the finger lifts.
        const listening = new AbortController();
        const lift = (/** @type {PointerEvent} */ event) => {
          if (event.pointerId !== pointerId) return;
          this.send({ type: "buttonUp", key });
          listening.abort();
        };
        for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(end, lift, { signal: listening.signal });
      });
      button.addEventListener("click", ({ detail }) => {
        if (detail === 0) ["buttonDown", "buttonUp"].forEach((type) => this.send({ type, key }));
      });
      return button;
    });
    this.keys.prepend(...buttons);
  }

  /** Keeps the screen on during play, where the browser allows that. Hiding the page ends it. */
  keepAwake() {
    if (!this.root.hidden && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  }
}
