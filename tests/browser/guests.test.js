// A guest stays the same guest, in a real browser over a delayed link.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Guest, Network, Server, launchBrowser } from "./support.js";

const FILES = { "quiz.csv": "question,correct,wrong 1\nWhich mammal flies?,Bat,Mole\n" };
const QUIZ = "trivia quiz.csv --timer 600 --no-speed-bonus";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** A quiz with no host, a network to it, and a way to open its page on a new device. */
async function quiz(t) {
  const server = await Server.start(t, QUIZ, FILES);
  const network = await Network.start(t, server.webPort);
  return { server, network, open: (options) => Guest.open(t, browser, network.port, options) };
}

/** Joins from an open page, and waits for the lobby. */
async function enter(guest, name) {
  await guest.join({ name });
  await guest.shows(/Lobby/);
  return guest;
}

test("the page is one response, and an idle one gets heartbeats on one connection", async (t) => {
  const { network, open } = await quiz(t);
  const ada = await open({
    prepare: () => {
      const parse = JSON.parse;
      window.beats = 0;
      JSON.parse = (text) => ((window.beats += text.includes("heartbeat")), parse(text));
    },
  });
  assert.deepEqual(await ada.page.evaluate(() => performance.getEntriesByType("resource").map((one) => one.name)), []);
  await enter(ada, "Ada");
  await ada.page.waitForFunction(() => window.beats >= 12);
  assert.equal(network.webSockets, 1);
});

test("the guest in charge reloads, the last to answer stalls, and a latecomer waits", async (t) => {
  const { server, network, open } = await quiz(t);
  const ada = await enter(await open(), "Ada");
  const bob = await server.joinWithSsh("Bob");
  await ada.page.reload();
  await ada.shows(/Lobby: 2 guests/);
  await ada.page.keyboard.press("Enter");
  await bob.shows(/0 of 2 answered/);
  bob.type("1");
  await ada.shows(/1 of 2 answered/);
  await ada.page.reload();
  await ada.shows(/1 of 2 answered/);
  network.cut();
  await ada.shows(/Connecting/);
  network.restore();
  await ada.shows(/^(?![^]*Connecting)[^]*1 of 2 answered/);
  await ada.tap("Bat");
  await ada.shows(/\+1000 points/);

  await bob.shows(/Final scores/);
  const cy = await (await open()).join({ name: "Cy" });
  await cy.shows(/^(?![^]*Bat)[^]*You are in/);
  await cy.keepPicture("waiting");
  await bob.shows(/of 2, with/);
});

test("a new tab asks who is there, and the name of a guest who is away is taken", async (t) => {
  const { network, open } = await quiz(t);
  const { context, page } = await enter(await open(), "Ada");
  await page.close();
  const again = await Guest.openTab(context, network.port);
  await again.shows(/Go on as Ada[^]*Join as someone else/);
  await again.keepPicture("choice");
  await again.page.click("#go-on");
  await again.shows(/Lobby: 1 guest[^]*Rejoin: Ada/);
  await again.page.close();

  const next = await Guest.openTab(context, network.port);
  await next.page.click("#someone-else");
  await next.join({ name: "Ada\u200d" });
  await next.shows(/is taken/);
  await next.join({ name: "Bob" });
  await next.shows(/Lobby: 2 guests[^]*Rejoin: Bob/);
});

test("another device asks for the personal code, which works in either case", async (t) => {
  const { open } = await quiz(t);
  const phone = await enter(await open(), "Ada");
  const [, code] = await phone.shows(/Rejoin: Ada, code (\w+)/);
  const tablet = await (await open()).join({ name: "ada" });
  await tablet.shows(/type your personal code/);
  await tablet.keepPicture("personal-code");
  await tablet.join({ personal: "wrong" });
  await tablet.shows(/not the personal code of ada/);
  await tablet.join({ personal: code.toUpperCase() });
  await tablet.shows(/Lobby: 1 guest[^]*Rejoin: Ada/);
  await phone.shows(/joined from somewhere else/);
});

test("a retry gets in after the first reply is lost", async (t) => {
  const { network, open } = await quiz(t);
  network.losesReply = true;
  const ada = await enter(await open(), "Ada");
  await ada.shows(/Lobby: 1 guest/);
  assert.equal(network.losesReply, false);
});

test("joining through the form after a restart leaves no banner", async (t) => {
  const { server, network, open } = await quiz(t);
  const ada = await enter(await open(), "Ada");
  server.child.kill("SIGKILL");
  await ada.shows(/Connecting/);
  network.serverPort = (await Server.start(t, QUIZ, FILES, "melon")).webPort;
  await ada.shows(/That game is over/);
  await ada.join({ code: "melon" });
  await ada.shows(/^(?![^]*(Connecting|reached))[^]*Lobby: 1 guest/);
});

test("a browser with no audio or Array.at plays, and any other failure gets a sentence", async (t) => {
  const { open } = await quiz(t);
  const old = await open({ prepare: () => delete window.AudioContext && delete Array.prototype.at });
  await enter(old, "Ada");
  await old.page.keyboard.press("Enter");
  await old.shows(/Which mammal/);
  assert.deepEqual(old.errors, []);
  const broken = await open({ prepare: () => delete window.ResizeObserver });
  await broken.shows(/The game has failed in this browser/);
});
