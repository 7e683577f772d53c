// The engine's styles as CSS, and finding the page's own elements.

/** @typedef {[number | null, number | null, number]} StyleMessage Colours, and bits for attributes. */
/** @typedef {{ ink: string, ground: string, attributes: number }} CellStyle */

const BOLD = 1;
const DIM = 2;
const ITALIC = 4;
const UNDERLINE = 8;
const REVERSE = 16;
const STRIKETHROUGH = 32;
/** The attributes that show on a space. */
export const LINE_ATTRIBUTES = UNDERLINE | STRIKETHROUGH;
const DEFAULT_INK = 0xe6e8f2;
const DEFAULT_GROUND = 0x10121f;

/**
 * A style as the engine describes it.
 * @param {StyleMessage} description
 * @returns {CellStyle}
 */
export function styleOf([ink, ground, attributes]) {
  const colors = [ink ?? DEFAULT_INK, ground ?? DEFAULT_GROUND];
  if (attributes & REVERSE) colors.reverse();
  const [inkHex, groundHex] = colors.map((color) => `#${color.toString(16).padStart(6, "0")}`);
  return { ink: attributes & DIM ? `${inkHex}99` : inkHex, ground: groundHex, attributes };
}

/**
 * Gives an element's text a style.
 * @param {HTMLElement} target
 * @param {CellStyle} style
 */
export function styleText({ style }, { ink, attributes }) {
  style.color = ink;
  style.fontWeight = attributes & BOLD ? "bold" : "";
  style.fontStyle = attributes & ITALIC ? "italic" : "";
  style.textDecorationLine = `${attributes & UNDERLINE ? "underline" : ""} ${attributes & STRIKETHROUGH ? "line-through" : ""}`.trim();
}

/**
 * An element of the page.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * A new element that holds some text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {string} text
 */
export function create(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
