// The game's effects and music.

export class Speaker {
  constructor() {
    // An iPhone in Lockdown Mode has no audio.
    this.audio = typeof AudioContext === "undefined" ? null : new AudioContext();
    /** @type {Map<number, Promise<AudioBuffer | null>>} */
    this.sounds = new Map();
    /** What is playing, or being decoded in order to. @type {Set<AudioBufferSourceNode>} */
    this.sources = new Set();
    /** @type {AudioBufferSourceNode | undefined} */
    this.music = undefined;
    this.isMuted = false;
    // A browser starts sound only after a tap or a key.
    for (const event of ["pointerup", "keydown", "visibilitychange"]) addEventListener(event, () => this.setMuted(this.isMuted));
  }

  /**
   * Turns sound off or on. A hidden page is silent either way.
   * @param {boolean} isMuted
   */
  setMuted(isMuted) {
    this.isMuted = isMuted;
    if (isMuted || document.hidden) this.audio?.suspend();
    else this.audio?.resume();
  }

  /**
   * Takes a sound's WAV file.
   * @param {number} number
   * @param {Blob} file
   */
  add(number, file) {
    const { audio } = this;
    if (audio) this.sounds.set(number, file.arrayBuffer().then((bytes) => audio.decodeAudioData(bytes)).catch(() => null));
  }

  /**
   * Plays an effect now, or never: one that waited for a tap would come out of nowhere.
   * @param {number} number
   * @param {number} volume
   */
  playEffect(number, volume) {
    if (this.audio?.state === "running") this.start(number, volume, false);
  }

  /**
   * Repeats a sound in place of any other music, or stops the music.
   * @param {number | null} number
   * @param {number} volume
   */
  playMusic(number, volume) {
    if (this.music) this.stop(this.music);
    this.music = number === null ? undefined : this.start(number, volume, true);
  }

  /** Stops everything. */
  silence() {
    this.sources.forEach((source) => this.stop(source));
  }

  /**
   * Starts a sound, which is heard once it has been decoded.
   * @param {number} number
   * @param {number} volume
   * @param {boolean} loop
   */
  start(number, volume, loop) {
    if (!this.audio) return undefined;
    const source = new AudioBufferSourceNode(this.audio, { loop });
    source.connect(new GainNode(this.audio, { gain: volume })).connect(this.audio.destination);
    this.sounds.get(number)?.then((buffer) => {
      if (!buffer || !this.sources.has(source)) return;
      source.buffer = buffer;
      source.start();
    });
    source.onended = () => this.sources.delete(source);
    this.sources.add(source);
    return source;
  }

  /**
   * Stops a sound, or keeps it from starting.
   * @param {AudioBufferSourceNode} source
   */
  stop(source) {
    if (this.sources.delete(source) && source.buffer) source.stop();
  }
}
