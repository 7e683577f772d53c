// A scene's form, as ordinary HTML.

import { CellStyle, create, element, styleText } from "./style.js";

/** @typedef {import("./style.js").StyleMessage} StyleMessage */

/**
 * @typedef {object} Part
 * @property {"status" | "bar" | "paragraph" | "code" | "row" | "score" | "button" | "field" | "picture" | "gap"} kind
 * @property {string} label
 * @property {string} text
 * @property {string} value
 * @property {StyleMessage} style
 * @property {StyleMessage} labelStyle
 * @property {boolean} isFilled
 * @property {number} [share]
 * @property {number} [limit]
 * @property {boolean} [isEnabled]
 * @property {number} [id] A picture's number.
 * @property {[number, number]} [size]
 */

/**
 * @typedef {object} FormMessage
 * @property {number} screen It changes whenever a tap could mean something else.
 * @property {number} subject It changes when scrolling and typing start afresh.
 * @property {StyleMessage} base
 * @property {StyleMessage} accent
 * @property {string[]} actions
 * @property {Part[]} status
 * @property {Part[]} [parts] They are left out if they have not changed.
 */

/** How long a new screen takes no taps, in milliseconds. One that comes sooner was meant for the last. */
const SETTLING_TIME = 400;

export class Sheet {
  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
    this.root = element("sheet", HTMLElement);
    this.status = element("status", HTMLElement);
    this.parts = element("parts", HTMLElement);
    this.actions = element("actions", HTMLElement);
    /** @type {FormMessage | null} */
    this.form = null;
    this.settling = 0;
    /** What has been typed and not sent. It outlasts a pause that takes the field away. */
    this.draft = "";
    /** The last picture that came, which may be that of an earlier form. */
    this.picture = { id: -1, url: "" };
    /** The screen on which the last finger landed. */
    this.touched = -1;
    this.root.addEventListener("pointerdown", () => (this.touched = this.isSettled() ? (this.form?.screen ?? -1) : -1));
  }

  /**
   * Shows a form, or none.
   * @param {FormMessage | null} form
   */
  update(form) {
    const old = this.form;
    this.form = form;
    this.root.hidden = !form;
    if (!form) return;
    const page = document.documentElement.style;
    page.setProperty("--ground", new CellStyle(form.base).ground);
    page.setProperty("--text", new CellStyle(form.base).ink);
    page.setProperty("--accent", new CellStyle(form.accent).ink);
    const isNewSubject = form.subject !== old?.subject;
    if (isNewSubject) this.draft = "";
    const hadField = this.parts.querySelector("input") !== null;
    if (isNewSubject && form.parts) this.parts.replaceChildren();
    this.fill(this.status, form.status);
    if (form.parts) this.fill(this.parts, form.parts);
    this.showPicture();
    if (form.screen !== old?.screen) this.beginScreen(form);
    if (isNewSubject) scrollTo(0, 0);
    const field = this.parts.querySelector("input");
    if (isNewSubject || (field && !hadField)) (field ?? this.parts).focus({ preventScroll: true });
  }

  /**
   * Takes the file of a picture.
   * @param {number} id
   * @param {Blob} file
   */
  setPicture(id, file) {
    URL.revokeObjectURL(this.picture.url);
    this.picture = { id, url: URL.createObjectURL(file) };
    this.showPicture();
  }

  /** Shows the form's picture if that has come. Until then its room stays empty. */
  showPicture() {
    const image = this.parts.querySelector("img");
    if (!image) return;
    const hasCome = image.dataset.id === String(this.picture.id);
    image.style.visibility = hasCome ? "" : "hidden";
    if (hasCome && image.src !== this.picture.url) image.src = this.picture.url;
  }

  /**
   * Shows a new screen's actions, and lets it settle.
   * @param {FormMessage} form
   */
  beginScreen(form) {
    this.actions.querySelectorAll(".action").forEach((button) => button.remove());
    const buttons = form.actions.map((label, place) => {
      const button = create("button", "action", label);
      button.addEventListener("click", (event) => this.press(event, place));
      return button;
    });
    this.actions.prepend(...buttons);
    this.root.ariaBusy = "true";
    clearTimeout(this.settling);
    this.settling = setTimeout(() => (this.root.ariaBusy = "false"), SETTLING_TIME);
  }

  /** Whether the screen has been there for long enough to be read. */
  isSettled() {
    return this.root.ariaBusy !== "true";
  }

  /**
   * Sends a press, if it began on this screen. A keyboard or a screen reader clicks with no pointer.
   * @param {MouseEvent} event
   * @param {number} place
   */
  press(event, place) {
    const screen = this.form?.screen;
    if (event.detail === 0 ? this.isSettled() : this.touched === screen) this.send({ type: "press", screen, place });
    // After a click, Enter and Space belong to the game again.
    if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
  }

  /**
   * Makes a container show some parts. Elements are kept where they can be, and with them the focus
   * and what has been typed.
   * @param {HTMLElement} container
   * @param {Part[]} parts
   */
  fill(container, parts) {
    parts.forEach((part, place) => {
      let node = container.children[place];
      if (!node?.classList.contains(part.kind)) {
        const fresh = part.kind === "field" ? this.createField() : this.createPart(part, place);
        if (node) node.replaceWith(fresh);
        else container.append(fresh);
        node = fresh;
      }
      if (node instanceof HTMLElement) describePart(node, part);
    });
    while (container.children.length > parts.length) container.lastChild?.remove();
  }

  /**
   * The empty element for a part at a place.
   * @param {Part} part
   * @param {number} place
   */
  createPart({ kind }, place) {
    const node = create(kind === "button" ? "button" : "div", kind);
    if (kind === "picture") {
      // A tap enlarges it, for the labels of a diagram.
      node.appendChild(create("img", "")).addEventListener("click", () => node.classList.toggle("enlarged"));
      return node;
    }
    const text = create(kind === "code" ? "code" : "span", "text");
    text.dir = kind === "code" ? "ltr" : "auto";
    node.append(Object.assign(create("span", "label"), { dir: "ltr" }), text, create("span", "meter"), create("span", "value"));
    if (node instanceof HTMLButtonElement) {
      node.addEventListener("click", (event) => this.press(event, (this.form?.actions.length ?? 0) + place));
    }
    return node;
  }

  /** A field, with a button that sends it. */
  createField() {
    const field = create("form", "field");
    const input = Object.assign(create("input", ""), { dir: "auto", autocomplete: "off", spellcheck: false, enterKeyHint: "send" });
    input.value = this.draft;
    input.addEventListener("input", () => (this.draft = input.value));
    input.setAttribute("autocorrect", "off");
    input.setAttribute("autocapitalize", "none");
    field.append(input, create("button", "main", "Send"));
    field.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.isSettled()) return;
      this.send({ type: "text", screen: this.form?.screen, text: input.value });
      input.value = this.draft = "";
      input.focus();
    });
    return field;
  }
}

/**
 * Gives a part's element its words and its style.
 * @param {HTMLElement} node
 * @param {Part} part
 */
function describePart(node, part) {
  const input = node.querySelector("input");
  if (input) {
    // An emoji counts as several characters here, so the engine makes the exact cut.
    return void Object.assign(input, { placeholder: part.text, ariaLabel: part.text, maxLength: Math.min(2 * (part.limit ?? 0), 500) });
  }
  const image = node.querySelector("img");
  if (image) {
    image.dataset.id = String(part.id);
    image.alt = part.text;
    return node.style.setProperty("--ratio", String(part.size ? part.size[0] / part.size[1] : 1));
  }
  const [label, text, meter, value] = /** @type {HTMLElement[]} */ ([...node.children]);
  const words = [part.label.trim(), part.text, "", part.value.trim()];
  [label, text, meter, value].forEach((child, n) => child.textContent === words[n] || (child.textContent = words[n]));
  const style = new CellStyle(part.style);
  styleText(node, style);
  styleText(label, new CellStyle(part.labelStyle));
  node.classList.toggle("filled", part.isFilled);
  node.classList.toggle("lines", part.text.includes("\n"));
  node.style.backgroundColor = part.isFilled ? style.ground : "";
  meter.style.setProperty("--share", String(part.share ?? 0));
  if (node instanceof HTMLButtonElement) node.disabled = !part.isEnabled;
  // A label stands on the side at which its text starts.
  if (part.kind === "button" || part.kind === "row") node.dir = getComputedStyle(text).direction;
}
