// How long a page takes for a frame of `canyon`, in which every cell moves, at 160x50.
//
// It needs ARCADE, BROWSER, and WASM with a release build of the example.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Guest, launchBrowser, makePage } from "./support.js";

const FRAMES = 300;
const VIEWPORT = { width: 160 * 14 + 72, height: 50 * 28 };
const FRAME_TIME = 1000 / 60;

/** Times each frame that paints, with the layout that it causes, and flies again after a crash. It runs in the browser. */
function timeFrames() {
  const request = requestAnimationFrame;
  const times = new Map();
  window.frameTimes = times;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let hasPainted = false;
  CanvasRenderingContext2D.prototype.putImageData = function (...words) {
    hasPainted = true;
    putImageData.apply(this, words);
  };
  setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" })), 50);
  window.requestAnimationFrame = (callback) =>
    request((frame) => {
      const start = performance.now();
      hasPainted = false;
      callback(frame);
      document.body.getBoundingClientRect();
      if (hasPainted) times.set(frame, performance.now() - start);
    });
}

const folder = mkdtempSync(join(tmpdir(), "arcade-"));
const browser = await launchBrowser();
const player = await Guest.openTab(browser, makePage(folder, "examples/canyon"), { viewport: VIEWPORT, prepare: timeFrames });
await player.page.waitForFunction((count) => window.frameTimes.size >= count, { polling: 500, timeout: 0 }, FRAMES);
const frames = await player.page.evaluate(() => [...window.frameTimes]);
await player.keepPicture("canyon");
await browser.close();
rmSync(folder, { recursive: true });

const times = frames.map(([, time]) => time).sort((one, other) => one - other);
for (const [name, share] of [["median", 0.5], ["p95", 0.95]]) {
  const time = times[Math.floor(share * times.length)];
  console.log(`${name}: ${time.toFixed(1)} ms, ${(time / FRAME_TIME).toFixed(2)} of a frame`);
}
console.log(`${((1000 * (frames.length - 1)) / (frames.at(-1)[0] - frames[0][0])).toFixed(0)} frames a second changed the picture`);
