// The WebSocket to the server, which is opened again whenever it is lost.

import { FOLDER } from "./visit.js";

/**
 * @typedef {import("./game.js").SeatMessage
 *   | { type: "seated" | "wrongCode" | "heartbeat" }
 *   | { type: "nameTaken" | "refused" | "ended", text: string }} ServerMessage
 */

/**
 * What a link needs from the page.
 * @typedef {object} LinkUser
 * @property {() => object} greeting The first message of each connection.
 * @property {(message: ServerMessage) => void} onMessage
 * @property {(piece: ArrayBuffer) => void} onPiece
 * @property {(words: string) => void} onTrouble
 */

/** How often the link is looked at. All times are in milliseconds. */
const CHECK_INTERVAL = 250;
/** The silence after which a link counts as lost. The server speaks at least every 400. */
const MAX_SILENCE = 1500;
/** How long connecting may take, by turns: soon again for a network that is back, and long for a slow one. */
const CONNECTING_TIMES = [1000, 1000, 1000, 1000, 1000, 4000];
/** How long the answer to a code may take. Wrong ones from the same address hold it up. */
const SIGN_IN_TIME = 30000;
/** The time without a link after which the guest is told that the server may be gone. */
const PATIENCE = 6000;

export class Link {
  /** @param {LinkUser} user */
  constructor(user) {
    this.user = user;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isWanted = false;
    this.isSeated = false;
    /** When the socket is given up, unless something comes. */
    this.deadline = 0;
    this.lastHeard = 0;
    this.attempts = 0;
    setInterval(() => this.check(), CHECK_INTERVAL);
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => {
      if (!this.isSeated) this.deadline = 0;
      this.check();
    });
  }

  /** Connects, and stays connected until it is closed. */
  open() {
    this.isWanted = true;
    this.lastHeard = Date.now();
    this.connect();
  }

  /** Disconnects. */
  close() {
    this.isWanted = false;
    this.dropSocket();
  }

  /**
   * Sends a message, if the guest has a seat just now.
   * @param {object} message
   */
  send(message) {
    if (this.isSeated) this.socket?.send(JSON.stringify(message));
  }

  /** Connects again if the socket is past its deadline. A hidden page waits until it is seen. */
  check() {
    if (!this.isWanted || document.hidden || Date.now() < this.deadline) return;
    const isLong = Date.now() - this.lastHeard > PATIENCE && this.attempts > 1;
    const gone = "The server cannot be reached. It may have stopped. Still trying…";
    this.user.onTrouble(isLong ? gone : "Connecting…");
    this.connect();
  }

  /** Opens a new socket in place of any other. */
  connect() {
    this.dropSocket();
    const address = new URL(`${FOLDER}play`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    this.deadline = Date.now() + CONNECTING_TIMES[this.attempts++ % CONNECTING_TIMES.length];
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.deadline = Date.now() + SIGN_IN_TIME;
      socket.send(JSON.stringify(this.user.greeting()));
    };
    socket.onmessage = (event) => this.receive(event.data);
    socket.onclose = () => {
      this.isSeated = false;
      this.deadline = 0;
    };
  }

  /**
   * Takes a message from the server.
   * @param {string | ArrayBuffer} data
   */
  receive(data) {
    this.lastHeard = Date.now();
    this.deadline = this.lastHeard + MAX_SILENCE;
    if (typeof data !== "string") return this.user.onPiece(data);
    /** @type {ServerMessage} */
    const message = JSON.parse(data);
    if (message.type === "seated") {
      this.isSeated = true;
      this.attempts = 0;
    }
    this.user.onMessage(message);
  }

  /** Closes any socket, and hears no more of it. */
  dropSocket() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.isSeated = false;
  }
}
