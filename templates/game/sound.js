// A short tone for a line, and three rising notes for a box.

/** @type {AudioContext | undefined} */
let audio;

/** @param {number[]} pitches in hertz */
function play(pitches) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, pitch] of pitches.entries()) {
    const start = audio.currentTime + index * 0.09;
    const oscillator = audio.createOscillator();
    const volume = audio.createGain();
    oscillator.type = "triangle";
    oscillator.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.18, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.16);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + 0.17);
  }
}

/** @param {boolean} wonBox */
export function soundMove(wonBox) {
  if ("AudioContext" in window) play(wonBox ? [523, 659, 784] : [392]);
}
