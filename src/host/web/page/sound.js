// The game's effects.

export class Speaker {
  constructor() {
    this.isMuted = false;
    // An iPhone in Lockdown Mode has no audio.
    this.audio = typeof AudioContext === "undefined" ? null : new AudioContext();
    /** @type {Map<number, Promise<AudioBuffer | null>>} */
    this.sounds = new Map();
    // A browser starts sound only after a tap or a key.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.audio?.resume());
  }

  /**
   * Takes a sound from the server: a byte for its number, and then a WAV file.
   * @param {ArrayBuffer} message
   */
  add(message) {
    const number = new Uint8Array(message)[0];
    if (this.audio) this.sounds.set(number, this.audio.decodeAudioData(message.slice(1)).catch(() => null));
  }

  /**
   * Plays a sound now, or never: one that waited for a tap would come out of nowhere.
   * @param {number} number
   * @param {number} volume
   */
  async play(number, volume) {
    const buffer = await this.sounds.get(number);
    if (!buffer || this.isMuted || this.audio?.state !== "running") return;
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    source.connect(new GainNode(this.audio, { gain: volume })).connect(this.audio.destination);
    source.start();
  }
}
