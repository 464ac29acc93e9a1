// The sounds of a game, which are made here and need no files.

import { settings } from "../store/settings.js";

/** @type {Record<string, {notes: number[], seconds: number}>} In hertz, and for each note. */
const SOUNDS = {
  move: { notes: [260], seconds: 0.07 },
  capture: { notes: [330, 170], seconds: 0.06 },
  crown: { notes: [523, 659, 784], seconds: 0.11 },
  end: { notes: [392, 523, 659, 523], seconds: 0.16 },
  hurry: { notes: [880, 880], seconds: 0.1 },
};
const VOLUME = 0.25;

/** @type {AudioContext | undefined} */
let audio;

/** A browser allows sound only once the player has done something. */
export function allowSounds() {
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => settings().muted || (audio ??= new AudioContext()).resume(), {
      capture: true,
    });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!audio || settings().muted) return;
  const { notes, seconds } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(VOLUME, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + 1.5 * seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.5 * seconds);
  }
}
