import type { Fact } from '@freehold/engine';
import { sounds } from '../preferences.ts';

/** Notes in hertz, played one after another, each `gap` seconds on and dying away over `ring` seconds. */
interface Tune {
  readonly notes: readonly number[];
  readonly gap: number;
  readonly ring: number;
  readonly wave: OscillatorType;
}

const knock = (...notes: number[]): Tune => ({ notes, gap: 0.065, ring: 0.045, wave: 'triangle' });
const chime = (...notes: number[]): Tune => ({ notes, gap: 0.085, ring: 0.3, wave: 'sine' });

const TUNES: Readonly<Partial<Record<Fact['type'], Tune>>> = {
  rolled: knock(620, 840, 540, 760, 480),
  moved: knock(300),
  built: knock(220, 260),
  'bid-placed': knock(440),
  'auction-closed': knock(180, 180),
  paid: { ...chime(1568, 2093), gap: 0.05, ring: 0.14 },
  'card-drawn': chime(587, 880),
  'offer-made': chime(659, 784),
  'offer-accepted': chime(523, 659, 784),
  jailed: chime(220, 165),
  'went-bankrupt': chime(330, 262, 196),
  'game-ended': { ...chime(523, 659, 784, 1047), gap: 0.13, ring: 0.7 },
};
const VOLUME = 0.06;
/** Facts shown at the same instant make one sound, not a clash. */
const LEAST_GAP_MS = 25;

let context: AudioContext | undefined;
let lastPlayed = 0;

/** Makes a fact's sound, if sounds are on and the browser would let them be heard. */
export function playSounds(fact: Fact): void {
  const tune = TUNES[fact.type];
  if (!tune || sounds.value === 'off' || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  if (performance.now() - lastPlayed < LEAST_GAP_MS) return;
  lastPlayed = performance.now();
  // Opening the audio device is slow, so it waits until the click has been answered on screen.
  requestAnimationFrame(() => setTimeout(() => play(tune)));
}

function play({ notes, gap, ring, wave }: Tune): void {
  const audio = (context ??= new AudioContext());
  // After a screen lock, iOS calls it `interrupted`, and may refuse until the next touch.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  notes.forEach((frequency, place) => {
    const start = audio.currentTime + place * gap;
    const voice = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + ring);
  });
}
