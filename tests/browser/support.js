// A server, browsers and ssh clients for the tests. All of them stay on 127.0.0.1.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

const { ARCADE, BROWSER, PICTURES, WASM } = process.env;
/** How long any condition gets, in milliseconds. Only a failing test waits for it. */
const TIMEOUT = 60000;
const CODE = "lemon";
/** How long a `Network` takes each way, in milliseconds. */
const DELAY = 60;

export const PHONE = { width: 375, height: 553, deviceScaleFactor: 2, hasTouch: true };
export const TALL = { ...PHONE, width: 390, height: 664 };
export const SIDEWAYS = { ...PHONE, width: 640, height: 280 };
export const DESKTOP = { width: 1280, height: 720 };

/** Waits until some text matches a pattern, and returns the match. */
export async function eventually(readText, pattern) {
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    const text = await readText();
    const found = text.match(pattern);
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`${pattern} never came:\n${text}`);
    await pause(20);
  }
}

export const isFirefox = BROWSER.includes("firefox");

/** Starts the browser that BROWSER names. */
export function launchBrowser() {
  // Chromium has no sandbox for root.
  const args = !isFirefox && process.getuid() === 0 ? ["--no-sandbox"] : [];
  // Firefox has no other way to say that its pointer is a finger.
  const extraPrefsFirefox = { "ui.primaryPointerCapabilities": 1, "media.volume_scale": "0.0" };
  return puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath: BROWSER, args, extraPrefsFirefox });
}

/** Makes a page in a folder of a game in the folder that WASM names, and returns its URL. */
export function makePage(folder, game) {
  const page = join(folder, `${basename(game)}.html`);
  execFileSync(ARCADE, ["page", join(WASM, `${game}.wasm`), "--output", page], { env: { ARCADE_HOME: folder } });
  return pathToFileURL(page).href;
}

/** `arcade serve`, in a home of its own. */
export class Server {
  /** Starts one with these files in its home, which lasts as long as a test. */
  static async start(test, words, files = {}, code = CODE) {
    const server = new Server();
    const home = mkdtempSync(join(tmpdir(), "arcade-"));
    Object.entries(files).forEach(([name, text]) => writeFileSync(join(home, name), text));
    const options = `--listen 127.0.0.1:0 --web 0 --seed 1 --code ${code}`;
    const child = spawn(ARCADE, `serve ${words} ${options}`.split(" "), { cwd: home, env: { ARCADE_HOME: home } });
    let log = "";
    [child.stdout, child.stderr].forEach((stream) => stream.on("data", (text) => (log += text)));
    const [, webPort, sshPort] = await eventually(() => log, /browser: .*:(\d+)[^]*ssh -p (\d+)/);
    test.after(() => {
      child.kill("SIGKILL");
      server.tmux("kill-server");
      rmSync(home, { recursive: true, maxRetries: 3 });
    });
    Object.assign(server, { home, child, sshPort, webPort: Number(webPort) });
    server.tmux("start-server", ";", "set", "exit-empty", "off");
    return server;
  }

  /** Runs a command of a tmux that only this server uses. */
  tmux(...words) {
    const options = ["-u", "-S", join(this.home, "tmux"), "-f", "/dev/null"];
    return execFileSync("tmux", [...options, ...words], { encoding: "utf8" });
  }

  /** Joins with ssh, in a window of 80x24. */
  async joinWithSsh(name, code = CODE) {
    const options = ["UserKnownHostsFile=/dev/null", "StrictHostKeyChecking=no", "PubkeyAuthentication=no"];
    const ssh = ["ssh", "-F/dev/null", ...options.map((option) => `-o${option}`), "-p", this.sshPort];
    this.tmux("new-session", "-d", "-s", name, "-x", "80", "-y", "24", ...ssh, `${name}@127.0.0.1`);
    const terminal = {
      shows: (pattern) => eventually(() => this.tmux("capture-pane", "-p", "-t", name), pattern),
      type: (...keys) => this.tmux("send-keys", "-t", name, ...keys),
    };
    await terminal.shows(/password:/);
    terminal.type(code, "Enter");
    await terminal.shows(/Lobby/);
    return terminal;
  }
}

/** A distant network between a browser and a server, which can be cut without either being told. */
export class Network {
  /** Starts one to a port, which lasts as long as a test. */
  static async start(test, serverPort) {
    const network = Object.assign(new Network(), { serverPort, isCut: false, losesReply: false, links: [], webSockets: 0 });
    const listener = createServer((near) => network.connect(near));
    await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
    test.after(() => {
      listener.close();
      network.links.forEach((link) => link.sockets.forEach((socket) => socket.destroy()));
    });
    return Object.assign(network, { port: listener.address().port });
  }

  /** Joins a browser's connection to the server. */
  connect(near) {
    const far = connect(this.serverPort, "127.0.0.1");
    const link = { sockets: [near, far], isCut: this.isCut };
    this.links.push(link);
    near.once("data", (bytes) => (this.webSockets += bytes.includes("Upgrade: websocket")));
    far.on("data", (bytes) => {
      if (!this.losesReply || !bytes.includes('{"type":"seated"}')) return;
      this.losesReply = false;
      link.isCut = true;
      near.destroy();
    });
    for (const [from, to] of [[near, far], [far, near]]) {
      const later = (pass) => link.isCut || setTimeout(pass, DELAY);
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.end())).on("error", () => {});
    }
  }

  /** Silences all connections for good, and new ones until it is restored. */
  cut() {
    this.isCut = true;
    this.links.forEach((link) => (link.isCut = true));
  }

  /** Passes new connections on again. */
  restore() {
    this.isCut = false;
  }
}

/** One person's browser. */
export class Guest {
  /** Opens a URL, or the page at a port, as if from the QR code unless another fragment is given. */
  static async open(test, browser, place, options) {
    const context = await browser.createBrowserContext();
    test.after(() => context.close());
    return Guest.openTab(context, place, options);
  }

  /** Opens it in a new tab of a browser. `prepare` runs in the page before its script does. */
  static async openTab(context, place, { viewport = PHONE, fragment = `#${CODE}`, prepare = () => {} } = {}) {
    const page = await context.newPage();
    await page.evaluateOnNewDocument(prepare);
    const guest = Object.assign(new Guest(), { context, page, errors: [] });
    // Firefox reports a lost connection as an error of the page.
    page.on("pageerror", ({ message }) => message.includes("ws://") || guest.errors.push(message));
    await page.setViewport(viewport);
    await page.goto(typeof place === "number" ? `http://127.0.0.1:${place}/${fragment}` : place);
    return guest;
  }

  /** Fills in fields of the form, and sends it. */
  async join(fields) {
    for (const [id, text] of Object.entries(fields)) await this.page.locator(`#${id}`).fill(text);
    await this.page.click("#join");
    return this;
  }

  /** Waits until the page's text matches a pattern, and returns the match. */
  shows(pattern) {
    return eventually(() => this.page.evaluate(() => document.body.innerText), pattern);
  }

  /** The middle of the button that has some words, once the screen has settled and that is in view. */
  async findButton(words) {
    const found = await this.page.waitForFunction(middleOfButton, { timeout: TIMEOUT }, words);
    return found.jsonValue();
  }

  /** Taps the button that has some words. */
  async tap(words) {
    await this.page.touchscreen.tap(...(await this.findButton(words)));
  }

  /** Taps the row of a menu that is some words, in the cells. */
  async tapText(words) {
    const found = await this.page.waitForFunction(middleOfRow, { timeout: TIMEOUT }, words);
    await this.page.touchscreen.tap(...(await found.jsonValue()));
  }

  /** Moves a finger by so many pixels, and calls a function before lifting it. */
  async swipe(across, down, beforeLifting, [x, y] = [180, 200]) {
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (const share of [0.3, 0.6, 1]) await finger.move(x + share * across, y + share * down);
    await beforeLifting();
    await finger.end();
  }

  /** Keeps a picture in the folder that PICTURES names, if it names one. */
  async keepPicture(name) {
    if (PICTURES) await this.page.screenshot({ path: join(PICTURES, `${name}.png`) });
  }
}

/** Scrolls to the button that has some words, and returns its middle. It runs in the browser. */
function middleOfButton(words) {
  const isWanted = (one) => one.textContent.includes(words) && one.checkVisibility({ visibilityProperty: true });
  const button = [...document.querySelectorAll("button:enabled")].find(isWanted);
  if (!button || button.closest("[aria-busy=true]")) return null;
  button.scrollIntoView({ block: "center" });
  const { left, top, width, height } = button.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The middle of the row of cells that starts with some words, below the title. It runs in the browser. */
function middleOfRow(words) {
  const rows = [...document.querySelectorAll("#text div")].slice(1);
  const row = rows.find((one) => one.textContent.replace("►", "").trim().startsWith(words));
  if (!row) return null;
  const { left, top, width, height } = row.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
