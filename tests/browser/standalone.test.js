// Games that were built for the browser, each played from one file on the disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, Guest, PHONE, eventually, launchBrowser, makePage } from "./support.js";

const { ARCADE } = process.env;
const browser = await launchBrowser();
const folder = mkdtempSync(join(tmpdir(), "arcade-"));
const probe = makePage(folder, "examples/probe");
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page on a desktop, and waits until it shows some words. */
async function open(context, url, words, options = {}) {
  const player = await Guest.open(context, browser, url, { viewport: DESKTOP, ...options });
  await player.shows(words);
  return player;
}

/** What a page has stored under a path. */
const stored = ({ page }, path) => page.evaluate((key) => localStorage.getItem(key), `arcade:${path}`);

/** Stores a text under a path, and opens the page afresh. The page's own last save comes first. */
async function reloadWith({ page }, path, text) {
  const { identifier } = await page.evaluateOnNewDocument((key, value) => localStorage.setItem(key, value), `arcade:${path}`, text);
  await page.reload();
  await page.removeScriptToEvaluateOnNewDocument(identifier);
}

/** Runs a program in the folder, and returns what it printed. */
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, env: { ARCADE_HOME: folder }, encoding: "utf8" });

test("keys, releases, the mouse and resizing reach the scene, and its recording is the same game on Unix", async (context) => {
  const player = await open(context, probe, /Window \(86, 25\)/);
  const { page } = player;
  await page.keyboard.down("ArrowLeft");
  await player.shows(/Key\(Left\)/);
  await page.keyboard.up("ArrowLeft");
  await player.shows(/Release\(Left\)/);
  await page.mouse.click(150, 150);
  await player.shows(/Mouse\(Release\(Left\), 10, 5\)/);
  await page.setViewport({ width: 1472, height: 840 });
  await player.shows(/Window \(100, 30\)/);
  await page.keyboard.press("q");
  const [result] = await player.shows(/Sum \d+ in \d+ ticks/);

  const recording = await stored(player, "record.txt");
  writeFileSync(join(folder, "replay.txt"), recording);
  assert.equal(run(join(dirname(ARCADE), "examples/probe")), `${result}\n`);
  await reloadWith(player, "replay.txt", recording);
  await player.shows(new RegExp(result));
  assert.deepEqual(player.errors, []);
});

test("a store survives a reload, sets damage aside, and leaves a newer version alone", async (context) => {
  const player = await open(context, probe, /Saves 0, closes 0/);
  await player.page.keyboard.press("s");
  await player.shows(/Saves 1, closes 0/);
  await player.page.reload();
  await player.shows(/Saves 1, closes 1/);

  await reloadWith(player, "probe/save.json", "{oops");
  await player.shows(/Saves 0/);
  await player.page.keyboard.press("s");
  await player.shows(/Saves 1[^]*is damaged.*kept as probe\/save.damaged-1.json/);
  assert.equal(await stored(player, "probe/save.damaged-1.json"), "{oops");

  await reloadWith(player, "probe/save.json", '{"version":2}');
  await player.shows(/Saves 0/);
  await player.page.keyboard.press("s");
  await player.shows(/is from a newer version/);
  assert.equal(await stored(player, "probe/save.json"), '{"version":2}');
});

test("a full storage and a panic each show their message", async (context) => {
  const player = await open(context, probe, /Saves 0/);
  await player.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.page.keyboard.press("s");
  await player.shows(/save.json: could not be saved: the browser's storage is full/);
  await player.page.keyboard.press("x");
  await player.shows(/panicked at .*probe.rs[^]*the probe <b>gave up\s+Play again/);
  await player.keepPicture("standalone-panic");
});

test("effects play once, music repeats, and leaving the page pauses both the music and the game", async (context) => {
  const prepare = () => {
    window.started = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.started.push(`${this.loop ? "music" : "effect"} ${this.buffer.duration.toFixed(1)}`);
      window.audio = this.context;
    };
  };
  const player = await open(context, probe, /Saves 0/, { prepare });
  const { page } = player;
  const heard = () => page.evaluate(() => `${window.started} ${window.audio?.state}`);
  await page.keyboard.press("u");
  await eventually(heard, /^music 0.2 running/);
  await page.keyboard.press("e");
  await eventually(heard, /^music 0.2,effect 0.2/);

  const other = await player.context.newPage();
  await other.bringToFront();
  await eventually(heard, /suspended/);
  await page.bringToFront();
  await player.shows(/Paused/);
});

test("an example plays in a frame that may store nothing", async (context) => {
  const outer = join(folder, "outer.html");
  writeFileSync(outer, `<iframe sandbox="allow-scripts" width="800" height="600" src="${makePage(folder, "examples/blocks")}"></iframe>`);
  const { page } = await Guest.open(context, browser, pathToFileURL(outer).href, { viewport: DESKTOP });
  const text = () => page.frames()[1].evaluate(() => document.body.innerText).catch(() => "");
  await eventually(text, /Resume/);
  await page.mouse.click(30, 30);
  await page.keyboard.press("Enter");
  await eventually(async () => page.keyboard.press(" ").then(text), /Score\s+[1-9]/);
  await page.keyboard.press("F1");
  await eventually(text, /Blocks: score \d+[^]*could not be saved: the browser lets this page store nothing/);
});

test("the arcade plays snake by touch, and keeps the count, the replay and a setting", async (context) => {
  const player = await open(context, makePage(folder, "arcade"), /Millionaire/, { viewport: PHONE });
  assert.doesNotMatch(await player.page.evaluate(() => document.body.innerText), /Host a party/);
  for (const words of ["Snake", "Play", "Single player", "Easy"]) await player.tapText(words);
  await player.shows(/Swipe to steer/);
  await player.swipe(0, 60, () => {});
  const [, score] = await player.shows(/hit a wall. Score (\d+)/);

  await player.page.reload();
  for (const words of ["Settings", "Name"]) await player.tapText(words);
  await player.page.locator("input").fill("Ada");
  await player.tap("Send");
  await player.shows(/Name\s+Ada/);
  await player.page.reload();
  await player.tapText("Settings");
  await player.shows(/Name\s+Ada/);
  await player.tap("back");
  for (const words of ["Snake", "Replays", "The last round"]) await player.tapText(words);
  await player.shows(/Replay/);

  assert.equal(JSON.parse(await stored(player, "arcade/scores.json")).totals.snake.played, 1);
  writeFileSync(join(folder, "last.replay"), await stored(player, "arcade/last.replay"));
  assert.match(run(ARCADE, "replay", "last.replay", "--verify"), new RegExp(`\\b${score}\\b`));
  assert.deepEqual(player.errors, []);
});
