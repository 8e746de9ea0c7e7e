import type { GameState } from '@freehold/engine';
import { SPEEDS, type Speed } from '@freehold/protocol';
import { entryDuration } from '@freehold/table';
import type { Replay } from './replay.ts';

/** How far one jump goes. `game` is to the start or the end. */
export type Stride = 'step' | 'turn' | 'round' | 'mark' | 'game';

/** Backwards or forwards; also slower or faster. */
export type Direction = -1 | 1;

/** Where a cursor stands. A view never changes: the cursor replaces it. */
export interface CursorView {
  readonly step: number;
  readonly state: GameState;
  readonly playing: boolean;
  readonly speed: Speed;
}

/** A place in a replay, which moves as a video player's does. */
export interface Cursor {
  readonly replay: Replay;
  view(): CursorView;
  /** Calls the listener after every change. Gives the function that stops this. */
  subscribe(listener: (view: CursorView) => void): () => void;
  /** Goes to a step, or to the nearest that there is. If it was playing, it plays on from there. */
  goTo(step: number): void;
  jump(stride: Stride, direction: Direction): void;
  /** Plays or pauses. At the end, it plays from the start. */
  togglePlay(): void;
  pause(): void;
  setSpeed(speed: Speed): void;
  /** Goes to the next slower or faster speed, if there is one. */
  changeSpeed(direction: Direction): void;
}

/** Even a step with nothing to watch stays this many milliseconds. */
const SHORTEST_MS: Readonly<Record<Speed, number>> = { slow: 600, normal: 300, fast: 120, instant: 30 };

/** The speeds as a replay names them. The fastest drops steps, as a video drops frames, where they cannot be drawn in time. */
export const SPEED_LABELS: Readonly<Record<Speed, string>> = {
  slow: '½×',
  normal: '1×',
  fast: '3×',
  instant: '20×',
};

/** The step that a jump from another leads to. With no further mark that way, it stays. */
export function stepAfterJump(replay: Replay, from: number, stride: Stride, direction: Direction): number {
  const limit = direction > 0 ? replay.lastStep : 0;
  if (stride === 'game' || from === limit) return limit;
  if (stride === 'step') return from + direction;
  const stops =
    stride === 'mark'
      ? replay.marks.map(({ step }) => step)
      : stride === 'turn'
        ? replay.turnStarts
        : replay.roundStarts;
  const stop = direction > 0 ? stops.find((step) => step > from) : stops.findLast((step) => step < from);
  return stop ?? (stride === 'mark' ? from : limit);
}

/** A paused cursor at a step. Pause it when its screen closes, or it plays on. */
export function openCursor(replay: Replay, start = 0): Cursor {
  const listeners = new Set<(view: CursorView) => void>();
  const at = (wanted: number): Pick<CursorView, 'step' | 'state'> => {
    const step = Math.min(Math.max(Math.trunc(wanted) || 0, 0), replay.lastStep);
    return { step, state: replay.stateAt(step) };
  };
  let view: CursorView = { ...at(start), playing: false, speed: 'normal' };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function change(changes: Partial<CursorView>): void {
    const { step, state, playing, speed } = { ...view, ...changes };
    const advanced = step === view.step + 1 ? replay.stepAt(step) : null;
    view = { step, state, speed, playing: playing && step < replay.lastStep };
    clearTimeout(timer);
    if (view.playing) {
      const shownFor = Math.max(advanced ? entryDuration(advanced, speed) : 0, SHORTEST_MS[speed]);
      const began = Date.now();
      const stepsDue = (): number => (speed === 'instant' ? Math.floor((Date.now() - began) / shownFor) : 1);
      timer = setTimeout(() => change(at(step + Math.max(1, stepsDue()))), shownFor);
    }
    for (const listener of listeners) listener(view);
  }

  return {
    replay,
    view: () => view,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    goTo: (step) => change(at(step)),
    jump: (stride, direction) => change(at(stepAfterJump(replay, view.step, stride, direction))),
    togglePlay: () => change({ ...(view.step === replay.lastStep && at(0)), playing: !view.playing }),
    pause: () => change({ playing: false }),
    setSpeed: (speed) => change({ speed }),
    changeSpeed: (direction) =>
      change({ speed: SPEEDS[SPEEDS.indexOf(view.speed) + direction] ?? view.speed }),
  };
}
