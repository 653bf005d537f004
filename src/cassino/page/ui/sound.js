/** Quiet sounds, made from a few notes each. */

import { settings } from "./settings.js";

const TUNES = {
  card: [196],
  deal: [220, 247, 220, 247],
  take: [392, 523],
  build: [294, 370],
  sweep: [523, 659, 784, 1047],
  point: [988, 1319],
  prize: [659, 784, 988],
  steal: [784, 587, 440, 587, 880],
  win: [392, 523, 659, 784, 659, 1047],
  turn: [659],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!settings.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [index, pitch] of TUNES[name].entries()) {
    const start = audio.currentTime + index * 0.075;
    const note = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.06, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.2);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.22);
  }
}
