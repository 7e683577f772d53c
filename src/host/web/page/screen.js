// The seat's cells. Colours and blocks are painted on a canvas, in whole pixels so that they meet
// without seams. Text stands over that as text, which a screen reader can read.

import { LINE_ATTRIBUTES, styleOf, styleText } from "./style.js";

/**
 * What has changed since the last frame.
 * @typedef {object} Frame
 * @property {undefined} type
 * @property {[number, number]} [size] The columns and rows of a screen that starts blank.
 * @property {import("./style.js").StyleMessage[]} [styles]
 * @property {[number, number, string, number?][]} [runs] A place, a style, text, and one glyph's columns.
 * @property {Controls} [controls]
 * @property {import("./form.js").FormMessage | null} [form]
 */

/**
 * What a frame takes as input, and the room that it needs.
 * @typedef {object} Controls
 * @property {[number, number, number, number, boolean][]} buttons Each area, and whether it holds a key.
 * @property {[string, string][]} actions Each clickable hint's label and key.
 * @property {boolean} wantsMouse
 * @property {boolean} wantsMoves
 * @property {boolean} wantsReleases
 * @property {[number, number]} leastSize
 */

/** @typedef {import("./style.js").CellStyle} CellStyle */
/** @typedef {{ text: string, width: number, style: CellStyle }} Cell */
/** @typedef {{ x: number, y: number }} Place A column and a row, with their fractions. */
/** @typedef {[number, number, number, number]} Box Left, top, right and bottom, in eighths of a cell. */

/** The smallest screen that the games work in, and the one that they are made for. */
const SMALLEST = { columns: 40, rows: 16 };
const STANDARD = { columns: 80, rows: 24 };
/** The width of a cell in CSS pixels: the least that a standard screen may have, and the most that is needed. */
const LEAST_WIDTH = 5.5;
const MAX_WIDTH = 14;
/** The least height of a cell, in widths. Pixels are square at 2. */
const LEAST_HEIGHT = 1.75;

/** The boxes that each block element fills. */
const BLOCKS = blockElements();
/** Whether each line character reaches left, up, right and down. */
const LINES = new Map([..."─│┌┐└┘├┤┬┴┼"].map((line, n) => [line, [5, 10, 12, 9, 6, 3, 14, 11, 13, 7, 15][n]]));
/** How much of a cell each shade covers. */
const SHADES = new Map([..."░▒▓"].map((shade, n) => [shade, (n + 1) / 4]));

/** @returns {Map<string, Box[]>} */
function blockElements() {
  /** @type {Box[]} */
  const quarters = [[0, 0, 4, 4], [4, 0, 8, 4], [0, 4, 4, 8], [4, 4, 8, 8]];
  /** @type {Map<string, Box[]>} */
  const blocks = new Map();
  [..."▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"].forEach((block, n) => {
    blocks.set(block, quarters.filter((_, bit) => ((n + 1) >> bit) & 1));
  });
  [..."▁▂▃▄▅▆▇"].forEach((block, n) => blocks.set(block, [[0, 7 - n, 8, 8]]));
  [..."▏▎▍▌▋▊▉"].forEach((block, n) => blocks.set(block, [[0, 0, n + 1, 8]]));
  return blocks.set("▔", [[0, 0, 8, 1]]).set("▕", [[7, 0, 8, 8]]);
}

/** @type {Cell} */
const BLANK = { text: " ", width: 1, style: styleOf([null, null, 0]) };

export class Screen {
  /**
   * @param {HTMLElement} stage The room that there is.
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} text
   */
  constructor(stage, canvas, text) {
    this.stage = stage;
    this.canvas = canvas;
    this.text = text;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.columns = 0;
    /** A cell's size in the device's pixels. */
    this.cellWidth = 1;
    this.cellHeight = 1;
    /** @type {Cell[]} */
    this.cells = [];
    /** @type {CellStyle[]} */
    this.styles = [];
    /** @type {Controls} */
    this.controls = { buttons: [], actions: [], wantsMouse: false, wantsMoves: false, wantsReleases: false, leastSize: [0, 0] };
    /** @type {Set<number>} */
    this.changedRows = new Set();
  }

  /** Chooses a size of cell for the room that there is, and returns the columns and rows that fit. */
  fit() {
    const ratio = devicePixelRatio;
    const width = (this.stage.clientWidth || innerWidth) * ratio;
    const height = (this.stage.clientHeight || innerHeight) * ratio;
    const widthFor = (/** @type {typeof SMALLEST} */ size) => Math.min(width / size.columns, height / size.rows / LEAST_HEIGHT);
    const [columns, rows] = this.controls.leastSize;
    const atLeast = (/** @type {typeof SMALLEST} */ size) => ({ columns: Math.max(size.columns, columns), rows: Math.max(size.rows, rows) });
    const size = atLeast(widthFor(STANDARD) >= LEAST_WIDTH * ratio ? STANDARD : SMALLEST);
    this.cellWidth = Math.max(1, Math.floor(Math.min(widthFor(size), MAX_WIDTH * ratio)));
    this.cellHeight = Math.max(1, Math.min(2 * this.cellWidth, Math.floor(height / size.rows)));
    return { columns: Math.floor(width / this.cellWidth), rows: Math.floor(height / this.cellHeight) };
  }

  /**
   * The nearest place that is in a button, if one is within so many rows.
   * @param {Place} place
   * @param {number} reach
   */
  buttonNear({ x, y }, reach) {
    /** @type {(value: number, least: number, length: number) => number} */
    const clamp = (value, least, length) => Math.min(Math.max(value, least), least + length - 0.01);
    const places = this.controls.buttons.map(([left, top, width, height, holdsKey]) => {
      const inside = { x: clamp(x, left, width), y: clamp(y, top, height) };
      // A column is half as wide as a row is high.
      return { ...inside, holdsKey, distance: Math.hypot((inside.x - x) / 2, inside.y - y) };
    });
    // Where buttons overlap, the last one wins.
    return places.reverse().filter((one) => one.distance <= reach).sort((one, other) => one.distance - other.distance)[0];
  }

  /**
   * Takes a frame, which is painted when the browser next paints.
   * @param {Frame} frame
   */
  update(frame) {
    const wasPainted = this.changedRows.size === 0;
    if (frame.size) this.clear(...frame.size);
    frame.styles?.forEach((description) => this.styles.push(styleOf(description)));
    for (const [place, number, text, width] of frame.runs ?? []) {
      const style = this.styles[number];
      const glyphs = width ? [text] : [...text];
      glyphs.forEach((glyph, n) => (this.cells[place + n] = { text: glyph, width: width ?? 1, style }));
      this.changedRows.add(Math.floor(place / this.columns));
    }
    this.controls = frame.controls ?? this.controls;
    if (wasPainted) requestAnimationFrame(() => this.paint());
  }

  /**
   * The column and row under a point, with their fractions.
   * @param {MouseEvent} event
   */
  placeOf(event) {
    const corner = this.canvas.getBoundingClientRect();
    const x = ((event.clientX - corner.left) * devicePixelRatio) / this.cellWidth;
    return { x, y: ((event.clientY - corner.top) * devicePixelRatio) / this.cellHeight };
  }

  /**
   * Starts a blank screen, in the middle of the stage.
   * @param {number} columns
   * @param {number} rows
   */
  clear(columns, rows) {
    const ratio = devicePixelRatio;
    this.columns = columns;
    this.cells = Array(columns * rows).fill(BLANK);
    this.styles = [];
    this.changedRows = new Set(Array(rows).keys());
    this.canvas.width = columns * this.cellWidth;
    this.canvas.height = rows * this.cellHeight;
    this.canvas.style.width = `${this.canvas.width / ratio}px`;
    this.canvas.style.height = `${this.canvas.height / ratio}px`;
    const margin = Math.floor((this.stage.clientWidth * ratio - this.canvas.width) / 2) / ratio;
    this.canvas.style.left = this.text.style.left = `${margin}px`;
    this.text.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));

    // Monospaced fonts are about 0.6 of their size wide. Spacing makes up the difference.
    const fontSize = this.cellWidth / ratio / 0.6;
    this.pen.font = `100px ${getComputedStyle(this.text).fontFamily}`;
    const advance = (this.pen.measureText("0").width / 100) * fontSize;
    this.text.style.fontSize = `${fontSize}px`;
    this.text.style.letterSpacing = `${this.cellWidth / ratio - advance}px`;
    this.text.style.setProperty("--row", `${this.cellHeight / ratio}px`);
  }

  /** Paints the rows that have changed. */
  paint() {
    this.changedRows.forEach((row) => this.paintRow(row));
    this.changedRows.clear();
  }

  /**
   * Paints a row, and writes its text. ASCII in one style shares a span. Any other glyph may come
   * from a font of another width, so it has a span of its own.
   * @param {number} row
   */
  paintRow(row) {
    /** @type {Cell[]} */
    const pieces = [];
    let joinsLast = false;
    for (let column = 0; column < this.columns; ) {
      const cell = this.cells[row * this.columns + column];
      const text = this.paintCell(cell, column, row) ? " " : cell.text;
      const isAscii = text.length === 1 && text < "\x7f";
      const last = pieces[pieces.length - 1];
      const isBare = text === " " && !((cell.style.attributes | (last?.style.attributes ?? 0)) & LINE_ATTRIBUTES);
      if (last && joinsLast && isAscii && (isBare || last.style === cell.style)) {
        last.text += text;
        last.width += 1;
      } else {
        pieces.push({ ...cell, text });
      }
      joinsLast = isAscii;
      column += cell.width;
    }
    this.text.children[row].replaceChildren(...pieces.map((piece) => this.spanOf(piece)));
  }

  /**
   * Paints a cell's ground and any block or line in it, and returns whether it had one.
   * @param {Cell} cell
   * @param {number} column
   * @param {number} row
   */
  paintCell({ text, width, style }, column, row) {
    const { pen, cellWidth, cellHeight } = this;
    /** @type {(left: number, top: number, right: number, bottom: number) => void} */
    const fill = (left, top, right, bottom) =>
      pen.fillRect(column * cellWidth + left, row * cellHeight + top, right - left, bottom - top);
    pen.fillStyle = style.ground;
    fill(0, 0, width * cellWidth, cellHeight);
    if (text < "─") return false;

    pen.fillStyle = style.ink;
    for (const box of BLOCKS.get(text) ?? []) {
      const [left, top, right, bottom] = box.map((n, side) => Math.round((n * (side % 2 ? cellHeight : cellWidth)) / 8));
      fill(left, top, right, bottom);
    }
    const arms = LINES.get(text) ?? 0;
    const thickness = Math.ceil(cellWidth / 9);
    const x = Math.floor((cellWidth - thickness) / 2);
    const y = Math.floor((cellHeight - thickness) / 2);
    if (arms & 5) fill(arms & 1 ? 0 : x, y, arms & 4 ? cellWidth : x + thickness, y + thickness);
    if (arms & 10) fill(x, arms & 2 ? 0 : y, x + thickness, arms & 8 ? cellHeight : y + thickness);
    if (SHADES.has(text)) {
      pen.globalAlpha = SHADES.get(text) ?? 1;
      fill(0, 0, cellWidth, cellHeight);
      pen.globalAlpha = 1;
    }
    return BLOCKS.has(text) || arms > 0 || SHADES.has(text);
  }

  /**
   * The element for some text, exactly as wide as its columns.
   * @param {Cell} piece
   */
  spanOf({ text, width, style }) {
    const span = document.createElement("span");
    span.textContent = text;
    span.style.width = `${(width * this.cellWidth) / devicePixelRatio}px`;
    styleText(span, style);
    return span;
  }
}
