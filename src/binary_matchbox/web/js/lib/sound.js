// The game's sounds, made on the spot from noise and sine waves, and the buzz that goes with some.

const VOLUME = 0.22;

/** @type {AudioContext | undefined} */
let audio;

/** @typedef {(audio: AudioContext, start: number) => void} Part */

/**
 * The sound dies away over its length.
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} seconds
 * @param {number} level
 */
function fading(audio, start, seconds, level) {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(level * VOLUME, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

/** A note, which may slide to another pitch. @type {(delay: number, seconds: number, level: number, from: number, to?: number) => Part} */
const tone =
  (delay, seconds, level, from, to = from) =>
  (audio, now) => {
    const [wave, start] = [audio.createOscillator(), now + delay];
    wave.frequency.setValueAtTime(from, start);
    wave.frequency.exponentialRampToValueAtTime(to, start + seconds);
    wave.connect(fading(audio, start, seconds, level));
    wave.start(start);
    wave.stop(start + seconds);
  };

/** A band of noise, which may sweep. @type {typeof tone} */
const hiss =
  (delay, seconds, level, from, to = from) =>
  (audio, now) => {
    const [noise, band] = [audio.createBufferSource(), audio.createBiquadFilter()];
    const start = now + delay;
    noise.buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
    const samples = noise.buffer.getChannelData(0);
    for (const index of samples.keys()) samples[index] = 2 * Math.random() - 1;
    band.type = "bandpass";
    band.frequency.setValueAtTime(from, start);
    band.frequency.exponentialRampToValueAtTime(to, start + seconds);
    noise.connect(band).connect(fading(audio, start, seconds, level));
    noise.start(start);
  };

/** @type {(delay: number, gap: number, ...pitches: number[]) => Part[]} */
const tune = (delay, gap, ...pitches) =>
  pitches.map((pitch, index) => tone(delay + index * gap, 0.45, 0.45, pitch));

const LANDING = 0.24; // seconds that a card is in the air
const card = [hiss(LANDING, 0.06, 0.9, 1800, 700), tone(LANDING, 0.09, 0.9, 150, 70)];
const strike = [hiss(0, 0.12, 1, 2500, 5000), hiss(0.1, 0.55, 0.7, 1400, 500)];
const counting = [0, 1, 2, 3, 4, 5].map((step) => tone(step * 0.11, 0.05, 0.3, 700 + 70 * step));

/** Each is its parts, and how a phone buzzes, in milliseconds on and off. */
const CUES = {
  pick: { parts: [hiss(0, 0.04, 0.4, 3000)], buzz: [] },
  card: { parts: card, buzz: [0, 240, 10] },
  doubling: { parts: [...card, ...tune(LANDING, 0.08, 330, 660)], buzz: [0, 240, 10, 50, 10] },
  lastCard: { parts: [...card, tone(LANDING, 0.7, 1, 98, 65)], buzz: [0, 240, 40] },
  swap: { parts: strike, buzz: [25] },
  burn: { parts: [hiss(0, 0.7, 0.6, 6500, 3000)], buzz: [8, 30, 8, 30, 8] },
  pass: { parts: [tone(0, 0.06, 0.4, 190), tone(0.11, 0.06, 0.4, 190)], buzz: [] },
  refusal: { parts: [tone(0, 0.14, 0.6, 130, 100)], buzz: [15, 40, 15] },
  hurry: { parts: [0, 0.16, 0.32].map((delay) => tone(delay, 0.1, 0.6, 988)), buzz: [40, 60, 40] },
  deal: { parts: [0, 1, 2, 3].map((step) => hiss(step * 0.07, 0.05, 0.5, 2400)), buzz: [] },
  right: { parts: tune(0.3, 0.1, 523, 784), buzz: [] },
  found: { parts: [...strike, ...tune(0.2, 0.16, 784, 1047, 784, 1047)], buzz: [90, 70, 90] },
  roundWon: { parts: [...counting, ...tune(0.8, 0.1, 523, 659, 784)], buzz: [] },
  roundLost: { parts: [...counting, ...tune(0.8, 0.14, 392, 330)], buzz: [] },
  feat: { parts: [...counting, ...tune(0.8, 0.09, 523, 659, 784, 1047, 1319)], buzz: [0, 800, 60] },
  won: { parts: [...strike, ...tune(0.3, 0.13, 392, 523, 659, 784, 1047)], buzz: [30, 60, 90] },
  lost: { parts: [hiss(0, 0.6, 0.4, 900, 300), ...tune(0.2, 0.22, 330, 294, 220)], buzz: [] },
};

/** @typedef {keyof typeof CUES} Cue */

/** @param {Cue} cue */
export function play(cue) {
  // Browsers allow neither sound nor buzzing until the page has been touched.
  if (!navigator.userActivation.hasBeenActive) return;
  if (document.hidden && cue !== "found") return; // that one calls a player back from another tab
  const { parts, buzz } = CUES[cue];
  if (buzz.length) navigator.vibrate?.(buzz);
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // there may be no loudspeaker
  // Sounds that were queued while it slept would all come at once.
  if (audio.state === "running") for (const part of parts) part(audio, audio.currentTime);
}

// An iPhone wakes its sound only during a tap.
addEventListener("click", () => audio?.resume().catch(() => {}));
