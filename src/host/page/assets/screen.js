// The seat's cells. Colours and blocks are painted, and text stands over them as text, which a
// screen reader can read.

import { Painter, SHAPES } from "./painter.js";
import { CellStyle, LINE_ATTRIBUTES, element, styleText } from "./style.js";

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

/** @typedef {{ text: string, width: number, style: CellStyle }} Cell */
/** @typedef {{ x: number, y: number }} Place A column and a row, with their fractions. */

/** The smallest screen that the games work in, and the one that they are made for. */
const SMALLEST = { columns: 40, rows: 16 };
const STANDARD = { columns: 80, rows: 24 };
/** The width of a cell in CSS pixels: the least that a standard screen may have, and the most that is needed. */
const LEAST_WIDTH = 5.5;
const MAX_WIDTH = 14;
/** The least height of a cell, in widths. Pixels are square at 2. */
const LEAST_HEIGHT = 1.75;

/** A cell with no text. @type {Cell} */
const BLANK = { text: " ", width: 1, style: new CellStyle([null, null, 0]) };

export class Screen {
  /** @param {HTMLElement} stage The room that there is. */
  constructor(stage) {
    this.stage = stage;
    this.painter = new Painter();
    this.text = element("text", HTMLElement);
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
    /** The rows whose text has changed since they were written. @type {Set<number>} */
    this.changedRows = new Set();
    this.isPainted = true;
    /** Whether the last cell, which stands for the background, is light. */
    this.isLight = false;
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
    if (frame.size) this.clear(...frame.size);
    frame.styles?.forEach((description) => this.styles.push(new CellStyle(description)));
    for (const [start, number, text, width] of frame.runs ?? []) {
      const style = this.styles[number];
      let place = start;
      if (width) this.setCell(place++, text, width, style);
      // The second column of a wide glyph has only its ground.
      for (const character of width ? " ".repeat(width - 1) : text) this.setCell(place++, character, 1, style);
    }
    this.controls = frame.controls ?? this.controls;
    if (this.isPainted) requestAnimationFrame(() => this.paint());
    this.isPainted = false;
  }

  /**
   * Paints a cell, and notes any change to its text.
   * @param {number} place
   * @param {string} text
   * @param {number} width
   * @param {CellStyle} style
   */
  setCell(place, text, width, style) {
    const shape = SHAPES.get(text);
    this.painter.paintCell(place, shape, style);
    if (place === this.cells.length - 1) this.isLight = (style.groundRgb & 0xc0c0c0) === 0xc0c0c0;
    const old = this.cells[place];
    const hasText = !shape && (text !== " " || style.attributes & LINE_ATTRIBUTES);
    const isSame = hasText ? old.text === text && old.style.inkRgb === style.inkRgb && old.style.attributes === style.attributes : old === BLANK;
    if (isSame) return;
    this.cells[place] = hasText ? { text, width, style } : BLANK;
    this.changedRows.add(Math.floor(place / this.columns));
  }

  /**
   * The column and row under a point, with their fractions.
   * @param {MouseEvent} event
   */
  placeOf(event) {
    const corner = this.painter.lines.getBoundingClientRect();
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
    this.changedRows.clear();
    const { cellWidth, cellHeight } = this;
    const margin = Math.floor((this.stage.clientWidth * ratio - columns * cellWidth) / 2) / ratio;
    this.painter.clear({ columns, rows, cellWidth, cellHeight }, margin, BLANK.style);
    this.text.style.left = `${margin}px`;
    this.text.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));

    // Monospaced fonts are about 0.6 of their size wide. Spacing makes up the difference.
    const fontSize = this.cellWidth / ratio / 0.6;
    this.painter.linePen.font = `100px ${getComputedStyle(this.text).fontFamily}`;
    const advance = (this.painter.linePen.measureText("0").width / 100) * fontSize;
    this.text.style.fontSize = `${fontSize}px`;
    this.text.style.letterSpacing = `${this.cellWidth / ratio - advance}px`;
    this.text.style.setProperty("--row", `${this.cellHeight / ratio}px`);
  }

  /** Shows what has changed. */
  paint() {
    if (this.isPainted) return;
    this.isPainted = true;
    this.painter.flush();
    this.changedRows.forEach((row) => this.writeRow(row));
    this.changedRows.clear();
  }

  /**
   * Writes a row's text. ASCII in one style shares a span. Any other glyph may come
   * from a font of another width, so it has a span of its own.
   * @param {number} row
   */
  writeRow(row) {
    /** @type {Cell[]} */
    const pieces = [];
    let joinsLast = false;
    for (let column = 0; column < this.columns; ) {
      const cell = this.cells[row * this.columns + column];
      const { text } = cell;
      const isAscii = text.length === 1 && text < "\x7f";
      const last = pieces[pieces.length - 1];
      const isBare = text === " " && !((cell.style.attributes | (last?.style.attributes ?? 0)) & LINE_ATTRIBUTES);
      if (last && joinsLast && isAscii && (isBare || last.style === cell.style)) {
        last.text += text;
        last.width += 1;
      } else {
        pieces.push({ ...cell });
      }
      joinsLast = isAscii;
      column += cell.width;
    }
    this.text.children[row].replaceChildren(...pieces.map((piece) => this.spanOf(piece)));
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
