// The colours, blocks and lines of cells, in whole pixels so that they meet without seams.
//
// One canvas has four pixels for a cell, and the browser enlarges it. That holds all of a picture.
// A second, at the device's resolution, has the few shapes that are finer than a quarter of a cell.

import { element, mix } from "./style.js";

/** @typedef {import("./style.js").CellStyle} CellStyle */
/** @typedef {[number, number, number, number]} Box Left, top, right and bottom, in eighths of a cell. */

/**
 * How a character is painted in place of being written.
 * @typedef {object} Shape
 * @property {number} quarters A bit for each quarter that it fills.
 * @property {number} shade How much of the cell it covers evenly.
 * @property {Box | null} box
 * @property {number} arms A bit for each line from the middle: left, up, right and down.
 */

/** The shape of each character that has one. */
export const SHAPES = allShapes();

/** @returns {Map<string, Shape>} */
function allShapes() {
  /** @type {Map<string, Shape>} */
  const shapes = new Map();
  /** @type {(characters: string, describe: (n: number) => Partial<Shape>) => void} */
  const add = (characters, describe) =>
    [...characters].forEach((character, n) => shapes.set(character, { quarters: 0, shade: 0, box: null, arms: 0, ...describe(n) }));
  add("▁▂▃▄▅▆▇", (n) => ({ box: [0, 7 - n, 8, 8] }));
  add("▏▎▍▌▋▊▉", (n) => ({ box: [0, 0, n + 1, 8] }));
  add("▔▕", (n) => ({ box: n === 0 ? [0, 0, 8, 1] : [7, 0, 8, 8] }));
  add("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", (n) => ({ quarters: n + 1 }));
  add("░▒▓", (n) => ({ shade: (n + 1) / 4 }));
  add("─│┌┐└┘├┤┬┴┼", (n) => ({ arms: [5, 10, 12, 9, 6, 3, 14, 11, 13, 7, 15][n] }));
  return shapes;
}

/**
 * An opaque colour as the four bytes of a pixel. Every browser's platform is little-endian.
 * @param {number} rgb
 */
function pixelOf(rgb) {
  return 0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

export class Painter {
  constructor() {
    this.blocks = element("blocks", HTMLCanvasElement);
    this.lines = element("lines", HTMLCanvasElement);
    this.blockPen = /** @type {CanvasRenderingContext2D} */ (this.blocks.getContext("2d", { alpha: false }));
    this.linePen = /** @type {CanvasRenderingContext2D} */ (this.lines.getContext("2d"));
    this.columns = 0;
    /** A cell's size in the device's pixels. */
    this.cellWidth = 1;
    this.cellHeight = 1;
    this.image = new ImageData(1, 1);
    this.pixels = new Int32Array();
    /** For each cell, whether the fine canvas has anything in it. */
    this.hasFineShape = new Uint8Array();
  }

  /**
   * Starts a screen of one colour, at some CSS pixels from the left.
   * @param {{ columns: number, rows: number, cellWidth: number, cellHeight: number }} grid
   * @param {number} left
   * @param {CellStyle} style
   */
  clear({ columns, rows, cellWidth, cellHeight }, left, style) {
    Object.assign(this, { columns, cellWidth, cellHeight });
    this.image = new ImageData(Math.max(1, 2 * columns), Math.max(1, 2 * rows));
    this.pixels = new Int32Array(this.image.data.buffer).fill(pixelOf(style.groundRgb));
    this.hasFineShape = new Uint8Array(columns * rows);
    Object.assign(this.blocks, { width: this.image.width, height: this.image.height });
    Object.assign(this.lines, { width: columns * cellWidth, height: rows * cellHeight });
    const [width, height] = [this.lines.width, this.lines.height].map((side) => `${side / devicePixelRatio}px`);
    for (const { style } of [this.blocks, this.lines]) Object.assign(style, { left: `${left}px`, width, height });
  }

  /**
   * Paints the ground and any shape of the cell at a place, which is counted row by row.
   * @param {number} place
   * @param {Shape | undefined} shape
   * @param {CellStyle} style
   */
  paintCell(place, shape, style) {
    const column = place % this.columns;
    const upper = 4 * place - 2 * column;
    const lower = upper + 2 * this.columns;
    const ground = pixelOf(shape?.shade ? mix(style.groundRgb, style.inkRgb, shape.shade) : style.groundRgb);
    const ink = pixelOf(style.inkRgb);
    const quarters = shape?.quarters ?? 0;
    this.pixels[upper] = quarters & 1 ? ink : ground;
    this.pixels[upper + 1] = quarters & 2 ? ink : ground;
    this.pixels[lower] = quarters & 4 ? ink : ground;
    this.pixels[lower + 1] = quarters & 8 ? ink : ground;

    const isFine = Boolean(shape?.box || shape?.arms);
    if (isFine || this.hasFineShape[place]) this.paintFineShape(column, (place - column) / this.columns, shape, style);
    this.hasFineShape[place] = Number(isFine);
  }

  /**
   * Replaces what the fine canvas has in a cell.
   * @param {number} column
   * @param {number} row
   * @param {Shape | undefined} shape
   * @param {CellStyle} style
   */
  paintFineShape(column, row, shape, style) {
    const { linePen: pen, cellWidth, cellHeight } = this;
    pen.clearRect(column * cellWidth, row * cellHeight, cellWidth, cellHeight);
    if (!shape) return;
    /** @type {(left: number, top: number, right: number, bottom: number) => void} */
    const fill = (left, top, right, bottom) => pen.fillRect(column * cellWidth + left, row * cellHeight + top, right - left, bottom - top);
    pen.fillStyle = style.ink;
    const { box, arms } = shape;
    if (box) {
      const [left, top, right, bottom] = box.map((n, side) => Math.round((n * (side % 2 ? cellHeight : cellWidth)) / 8));
      fill(left, top, right, bottom);
    }
    const thickness = Math.ceil(cellWidth / 9);
    const x = Math.floor((cellWidth - thickness) / 2);
    const y = Math.floor((cellHeight - thickness) / 2);
    if (arms & 5) fill(arms & 1 ? 0 : x, y, arms & 4 ? cellWidth : x + thickness, y + thickness);
    if (arms & 10) fill(x, arms & 2 ? 0 : y, x + thickness, arms & 8 ? cellHeight : y + thickness);
  }

  /** Shows the cells that have been painted. */
  flush() {
    this.blockPen.putImageData(this.image, 0, 0);
  }
}
