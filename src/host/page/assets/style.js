// The engine's styles as CSS, and finding the page's own elements.

/** @typedef {[number | null, number | null, number]} StyleMessage Colours, and bits for attributes. */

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

/** A style as the engine describes it. Most only ever colour pixels, so their CSS is made on demand. */
export class CellStyle {
  /** @param {StyleMessage} description */
  constructor([ink, ground, attributes]) {
    const foreground = ink ?? DEFAULT_INK;
    const background = ground ?? DEFAULT_GROUND;
    /** The colours as 0xRRGGBB. */
    this.groundRgb = attributes & REVERSE ? foreground : background;
    this.inkRgb = attributes & REVERSE ? background : foreground;
    if (attributes & DIM) this.inkRgb = mix(this.groundRgb, this.inkRgb, 0.6);
    this.attributes = attributes;
  }

  get ink() {
    return cssColor(this.inkRgb);
  }

  get ground() {
    return cssColor(this.groundRgb);
  }
}

/**
 * The colour that is some share of the way from one to another.
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  const channel = (/** @type {number} */ shift) => Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** @param {number} rgb */
function cssColor(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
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
