// A game that was built for the browser: loading it, and the calls between it and the page.

/**
 * What the engine asks of the page, beside showing its seat.
 * @typedef {{ type: "isTouch" | "random" | "time" | "input" | "start" }
 *   | { type: "read", path: string }
 *   | { type: "write", path: string, text: string | null }
 *   | { type: "warn" | "end", text: string }} EngineRequest
 */

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(count: number, words: number) => number} main
 * @property {() => void} arcade_prepare
 * @property {(milliseconds: number) => number} arcade_step
 * @property {() => void} arcade_close
 */

/** What keeps a game's paths apart from the keys of other scripts on the same site. */
const STORAGE_PREFIX = "arcade:";

/**
 * Loads a module that has been compressed and written as base64.
 * @param {string} base64
 * @param {(message: EngineRequest | import("./game.js").SeatMessage) => unknown} answer
 * @param {(piece: ArrayBuffer) => void} onPiece
 */
export async function loadEngine(base64, answer, onPiece) {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  let reply = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const bytesAt = (start, length) => new Uint8Array(engine.memory.buffer, start >>> 0, length);
  /** @type {Record<string, (start: number, length: number) => unknown>} */
  const imports = {
    send_json(start, length) {
      const message = JSON.parse(decoder.decode(bytesAt(start, length)));
      reply = encoder.encode(JSON.stringify(answer(message) ?? null));
      return reply.length;
    },
    copy_reply: (start) => bytesAt(start, reply.length).set(reply),
    send_piece: (start, length) => onPiece(bytesAt(start, length).slice().buffer),
  };
  const compressed = await fetch(`data:;base64,${base64}`);
  const bytes = await new Response(compressed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const module = await WebAssembly.compile(bytes);
  const instance = await WebAssembly.instantiate(module, { ...missingImports(module), "arcade-page-1": imports });
  const engine = /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
  return engine;
}

/**
 * A function that fails for each of a module's imports. Many crates link wasm-bindgen's, and never call them.
 * @param {WebAssembly.Module} module
 */
function missingImports(module) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`a dependency calls ${name}, which needs wasm-bindgen`);
    };
  }
  return imports;
}

/**
 * The text that is stored under a path. A page that may not store anything has none.
 * @param {string} path
 */
export function readStored(path) {
  try {
    return localStorage.getItem(STORAGE_PREFIX + path);
  } catch {
    return null;
  }
}

/**
 * Stores a text or removes one, and returns why that failed, if it did.
 * @param {string} path
 * @param {string | null} text
 */
export function writeStored(path, text) {
  try {
    if (text === null) localStorage.removeItem(STORAGE_PREFIX + path);
    else localStorage.setItem(STORAGE_PREFIX + path, text);
    return null;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "the browser's storage is full" : "the browser lets this page store nothing";
  }
}
