// Joins the animation's quiz in a browser of a phone's size, and keeps pictures of it, each named for its time.
// It takes the page's port, the join code and a folder.

import { setTimeout as pause } from "node:timers/promises";

import { Guest, launchBrowser } from "../../tests/browser/support.js";

const [port, code, folder] = process.argv.slice(2);
const browser = await launchBrowser();
const phone = await Guest.open({ after() {} }, browser, Number(port), { fragment: `#${code}` });

let isPlaying = true;
const filming = (async () => {
  while (isPlaying) await phone.page.screenshot({ path: `${folder}/${Date.now()}.png` });
})();
console.log("ready");

await phone.page.type("#name", "Puffin", { delay: 150 });
await pause(400);
// Taking pictures makes the browser misplace taps, so it uses keys.
await phone.page.keyboard.press("Enter");
await phone.shows(/Question 1/);
await pause(1500);
await phone.page.keyboard.press("4");
await phone.shows(/The server has stopped/);
isPlaying = false;
await filming;
await browser.close();
