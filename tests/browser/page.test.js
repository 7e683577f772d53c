// The page in a real browser, beside guests who use ssh.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import readQrCode from "jsqr";

import { DESKTOP, Guest, Network, PHONE, SIDEWAYS, Server, TALL, eventually, isFirefox, launchBrowser } from "./support.js";

const QUIZ = `question,correct,wrong 1,wrong 2,explanation
Which tag is <img src=x> in 東京?,An image,A link,A table,It shows a picture.
Which mammal flies?,Bat,Mole,Otter,
`;
/** Two lanes with open ends, so that a snake crashes only if it turns. */
const LANES = ["grid", "#".repeat(20), ".....1>.............", "#".repeat(20), ".....2>.............", "#".repeat(20), "end"];
const FILES = { "quiz.csv": QUIZ, "lanes.map": LANES.join("\n") };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

test("a quiz on a phone outlasts a reload and a cut connection", async (t) => {
  const server = await Server.start(t, "trivia quiz.csv --in-order --timer 600 --no-speed-bonus --host-code chalk", FILES);
  const network = await Network.start(t, server.webPort);
  const host = await server.joinWithSsh("teacher", "chalk");
  const bob = await server.joinWithSsh("Bob");
  const ada = await Guest.open(t, browser, network.port);
  await ada.page.evaluate(() => {
    // This counts the effects, and keeps the test silent.
    AudioBufferSourceNode.prototype.start = () => (window.effects = (window.effects ?? 0) + 1);
  });
  await ada.keepPicture("form");
  await ada.join({ name: "<b>Ada</b>" });
  await ada.shows(/Lobby: 2 guests[^]*<b>Ada<\/b>/);
  await ada.keepPicture("lobby");

  host.type("Enter");
  await ada.shows(/<img src=x> in 東京\?/);
  assert.equal(await ada.page.$("#game b, #game img"), null);
  await ada.keepPicture("question");
  await ada.tap("An image");
  await bob.shows(/1 of 2 answered/);
  bob.type("2");
  await ada.shows(/1 of 2 got it right/);
  // Firefox starts no sound on a machine that has no device for it.
  if (!isFirefox) await ada.page.waitForFunction(() => window.effects > 0);
  await ada.keepPicture("answer");

  await ada.page.reload();
  await ada.shows(/Ada<\/b>: 1000/);
  network.cut();
  await ada.shows(/Connecting/);
  await ada.keepPicture("cut");
  host.type("Enter");
  await host.shows(/Leaderboard/);
  host.type("Enter");
  await host.shows(/Which mammal/);
  network.restore();
  const restoredAt = Date.now();
  await ada.shows(/Ada<\/b>: 1000[^]*Which mammal/);
  t.diagnostic(`back ${Date.now() - restoredAt} ms after the network`);

  await ada.tap("Bat");
  await bob.shows(/1 of 2 answered/);
  bob.type("3");
  await ada.shows(/Ada<\/b>: 2000/);
  host.type("Enter");
  await ada.shows(/Leaderboard after 2/);
  await ada.keepPicture("leaderboard");
  host.type("Enter");
  await ada.shows(/Final scores/);
  await ada.keepPicture("final");
  await ada.tap("leave");
  await ada.shows(/You have left the game/);
  await ada.keepPicture("left");
  assert.deepEqual(ada.errors, []);
});

test("a swipe steers a snake before the finger is lifted", async (t) => {
  const server = await Server.start(t, "snake --map lanes.map", FILES);
  const ada = await Guest.open(t, browser, server.webPort);
  await ada.join({ name: "Ada" });
  await ada.shows(/Lobby: 1 guest/);
  const bob = await server.joinWithSsh("Bob");
  await ada.tap("Start");
  await ada.shows(/Get ready/);
  await ada.shows(/^(?![^]*Get ready)/);
  // It starts beside the cells.
  await ada.swipe(0, -40, () => bob.shows(/Bob wins/), await ada.findButton("Mute"));
  await ada.shows(/Bob wins/);
  assert.deepEqual(ada.errors, []);
});

test("snake's board fills a phone either way up, and leaving asks away from the finger", async (t) => {
  const server = await Server.start(t, "snake --host-code chalk");
  const host = await server.joinWithSsh("teacher", "chalk");
  const ada = await (await Guest.open(t, browser, server.webPort)).join({ name: "Ada" });
  await host.shows(/1 guest/);
  host.type("Enter");
  await host.shows(/p pause/);
  host.type("p");
  for (const [name, viewport] of Object.entries({ SIDEWAYS, TALL, PHONE })) {
    await ada.page.setViewport(viewport);
    await ada.page.waitForFunction(boardFillsTheWindow, { polling: 100 });
    await ada.shows(/^(?![^]*more (row|column))[^]*Paused/);
    await ada.keepPicture(`snake-${name.toLowerCase()}`);
    const finger = await ada.findButton("leave");
    await ada.tap("leave");
    await ada.findButton("Yes");
    assert.notEqual(await ada.page.evaluate((at) => document.elementFromPoint(...at).closest("button")?.textContent, finger), "Yes");
    await ada.tap("No");
  }
  host.type("p");
  await ada.shows(/Swipe to steer/);
});

test("each refusal is a plain sentence, and a keyboard plays", async (t) => {
  const server = await Server.start(t, "trivia quiz.csv --in-order --timer 600", FILES);
  await server.joinWithSsh("Bob");
  const ada = await Guest.open(t, browser, server.webPort, { viewport: DESKTOP, fragment: "" });
  await ada.join({ name: "Bob", code: "melon" });
  await ada.shows(/That is not the join code/);
  await ada.keepPicture("wrong-code");
  await ada.join({ code: "Lemon" });
  await ada.shows(/The name Bob is taken\./);
  await ada.join({ name: "Ada" });
  await ada.shows(/Lobby: 2 guests/);
  await ada.page.keyboard.press("?");
  await ada.shows(/Joining again/);
  await ada.keepPicture("help");
  server.child.kill("SIGTERM");
  await ada.shows(/The server has stopped/);
});

test("the lobby's QR code reads back from a picture of a terminal of 80x24", async (t) => {
  const server = await Server.start(t, "snake --host-code chalk --color 256 --unicode");
  await server.joinWithSsh("teacher", "chalk");
  const readCode = () => {
    const { data, width, height } = pictureOf(server.tmux("capture-pane", "-p", "-e", "-N", "-t", "teacher"));
    return readQrCode(data, width, height, { inversionAttempts: "dontInvert" })?.data ?? "";
  };
  const [text] = await eventually(readCode, /.+/);
  assert.equal(text, `http://127.0.0.1:${server.webPort}/#lemon`);
});

/** A picture of the white parts of a terminal's screen, from its text with escapes for 256 colours. */
function pictureOf(screen) {
  const SCALE = 4;
  const picture = { width: 80 * SCALE, height: 48 * SCALE };
  // tmux leaves out the erased cells that end a row, which in the code's margin are white.
  const data = new Uint8ClampedArray(picture.width * picture.height * 4).fill(255);
  const isWhite = { ink: false, ground: false };
  screen.split("\n").forEach((row, y) => {
    let x = 0;
    for (const [piece, layer, color] of row.replaceAll("\x1b[", "\0").matchAll(/\0(?:([34])8;5;)?([\d;]*)m|./gu)) {
      if (layer) isWhite[layer === "3" ? "ink" : "ground"] = color === "231";
      if (piece.startsWith("\0")) continue;
      [/[▀█]/, /[▄█]/].forEach((inked, half) => {
        const shade = (inked.test(piece) ? isWhite.ink : isWhite.ground) ? 255 : 0;
        for (let line = 0; line < SCALE; line++) {
          const start = (((2 * y + half) * SCALE + line) * picture.width + x * SCALE) * 4;
          data.fill(shade, start, start + SCALE * 4);
        }
      });
      x += 1;
    }
  });
  return { ...picture, data };
}

/** Whether snake's walls span nine tenths of the window one way, and Mute is clear of the cells. It runs in the browser. */
function boardFillsTheWindow() {
  const canvas = document.querySelector("#blocks");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const walls = [...Array(data.length / 4).keys()].filter((at) => data[4 * at] === 0x55 && data[4 * at + 2] === 0xae);
  const [first, last] = [walls[0], walls.at(-1)];
  const [cells, mute] = [canvas, document.querySelector("#mute")].map((one) => one.getBoundingClientRect());
  const across = (((last % canvas.width) - (first % canvas.width)) / canvas.width) * (cells.width / innerWidth);
  const down = ((last - first) / canvas.width / canvas.height) * (cells.height / innerHeight);
  return (across > 0.9 || down > 0.85) && (mute.top >= cells.bottom || mute.left >= cells.right);
}
