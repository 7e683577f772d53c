// A quiz as a real page, at the sizes of phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { Guest, PHONE, SIDEWAYS, Server, TALL, launchBrowser } from "./support.js";

const CODE = "for word in words:\n    print(word.upper(), len(word), sep=' is spelled with this many letters: ')";
const OPTIONS = ["first", "second", "third", "fourth", "fifth", "sixth"].map((one) => `The ${one} of six options, which wraps on a phone`);
const QUESTIONS = [
  { question: `What does this print?\n\`\`\`python\n${CODE}\n\`\`\``, options: OPTIONS, answer: OPTIONS[5], explanation: "It counts." },
  { question: "ما هي عاصمة مصر؟", options: ["القاهرة", "الرباط", "ירושלים", "Tunis"], answer: "القاهرة" },
];
const FILES = { "quiz.json": JSON.stringify(QUESTIONS) };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** What is wrong with the page's layout, in words. It runs in the browser. */
function layoutFaults() {
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 44;
  const small = [...document.querySelectorAll("button, input")].filter((one) => isSmall(one.getBoundingClientRect()));
  const isWide = document.documentElement.scrollWidth > innerWidth;
  return [...small.map((one) => `${one.textContent} is small`), ...(isWide ? ["it scrolls sideways"] : [])];
}

/** Waits for a screen, and checks its layout at each size and at twice the zoom. */
async function inspect(guest, pattern, name) {
  await guest.shows(pattern);
  const ZOOMED = { ...PHONE, width: 188, height: 276 };
  for (const [size, viewport] of Object.entries({ ZOOMED, SIDEWAYS, TALL, PHONE })) {
    await guest.page.setViewport(viewport);
    assert.deepEqual(await guest.page.evaluate(layoutFaults), [], `${name} ${size}`);
    await guest.keepPicture(`${name}-${size.toLowerCase()}`);
  }
}

test("every screen of a quiz is a page that scrolls, with real buttons", async (t) => {
  const server = await Server.start(t, "trivia quiz.json --in-order --timer 600 --host-code chalk", FILES);
  const host = await server.joinWithSsh("teacher", "chalk");
  const ada = await (await Guest.open(t, browser, server.webPort)).join({ name: "Ada" });
  await inspect(ada, /Lobby/, "lobby");
  host.type("Enter");
  await inspect(ada, /What does this print/, "code");
  assert.equal(await ada.page.$eval("#parts code", (code) => code.textContent), CODE);
  await ada.shows(/^(?![^]*```)/);

  await ada.findButton("first");
  const top = await ada.page.evaluate(() => scrollY);
  await ada.page.mouse.wheel({ deltaY: 200 });
  await ada.page.waitForFunction((from) => scrollY > from, {}, top);
  await ada.swipe(0, -120, () => {}, await ada.findButton("third"));
  await ada.tap("help");
  await inspect(ada, /Joining again/, "help");
  await ada.tap("back");
  await ada.shows(/0 of 1 answered/);
  await ada.tap("sixth");
  await inspect(ada, /Correct!/, "right");

  // A finger that lands on one screen and lifts on another presses nothing.
  host.type("Enter");
  await inspect(ada, /Leaderboard/, "leaderboard");
  const finger = await ada.page.touchscreen.touchStart(180, 300);
  host.type("Enter");
  await ada.findButton("Tunis");
  await finger.end();
  await inspect(ada, /0 of 1 answered/, "arabic");
  const directions = await ada.page.$$eval("#parts .text", (texts) => texts.map((one) => getComputedStyle(one).direction));
  assert.deepEqual(directions, ["rtl", "rtl", "rtl", "rtl", "ltr"]);
  await ada.tap("leave");
  await inspect(ada, /Leave the game/, "leave");
  await ada.tap("No");
  await ada.tap("Tunis");
  await inspect(ada, /Wrong!/, "wrong");
  host.type("Enter");
  await ada.shows(/Leaderboard/);
  host.type("Enter");
  await inspect(ada, /You missed 1 question/, "review");
  assert.deepEqual(ada.errors, []);
});

test("a phone shows a picture, ticks several options and types an answer that the host accepts", async (t) => {
  const quiz = "Question,A,B,C,Answer,Image\nWhich fly?,Bat,Eel,Wren,AC,treasure.png\nWhere is the Louvre?,,,,Paris,\n";
  const files = { "quiz.csv": quiz, "treasure.png": readFileSync("../../examples/canyon.png") };
  const server = await Server.start(t, "trivia quiz.csv --in-order --timer 600 --host-code chalk", files);
  const host = await server.joinWithSsh("teacher", "chalk");
  const ada = await (await Guest.open(t, browser, server.webPort)).join({ name: "Ada" });
  await host.shows(/1 guest/);
  host.type("Enter");
  const hasPicture = () => document.querySelector("img")?.naturalWidth > 0;
  await ada.page.waitForFunction(hasPicture);
  await ada.page.reload();
  await ada.page.waitForFunction(hasPicture);
  assert.doesNotMatch(await ada.page.content(), /treasure/);
  await ada.tap("Bat");
  await ada.tap("Wren");
  await ada.shows(/☑ 3/);
  await ada.keepPicture("picture");
  await ada.tap("Answer");
  await ada.shows(/Correct!/);

  host.type("Enter");
  await host.shows(/Leaderboard/);
  host.type("Enter");
  await ada.page.locator("#parts input").fill("<b>Parris");
  await ada.keepPicture("typed");
  await ada.tap("Send");
  await ada.shows(/You said: <b>Parris\s+Wrong!/);
  await host.shows(/^(?![^]*Parris)[^]*show answers/);
  host.type("t", "1");
  await ada.shows(/Correct!/);
  assert.deepEqual(ada.errors, []);
});
