import {
  apply,
  copyState,
  isStep,
  type Entry,
  type Fact,
  type FactOf,
  type GameRecord,
  type GameState,
  type Roll,
  type SpeedFace,
} from '@freehold/engine';
import type { Speed } from '@freehold/protocol';
import type { TableView } from '@freehold/table';
import { latestRoll, planAnimation, type Beat } from '@freehold/views';

type GameSoFar = Pick<TableView, 'state' | 'record'>;

/** Told of each fact, and each square of a walk, as it is shown, with the milliseconds that it has. */
export type Spectator = (fact: Fact, duration: number) => void;

/** An animator that has fallen further behind its table than this jumps ahead. */
const LONGEST_LAG_MS = 4000;

/** The game as it is drawn. It trails the table, applying each step's facts one by one, and can catch up at any moment. */
export class Animator {
  state: GameState;
  /** The last roll. Each is a new object, so that equal rolls tumble too. */
  dice: { readonly roll: Roll; readonly speedDie?: SpeedFace; readonly tumble: number } | null;
  /** The card that lies face up, until the next roll. */
  card: FactOf<'card-drawn'> | null = $state.raw(null);
  /** How long a piece takes over its present move, in milliseconds. */
  stride = $state(0);

  /** The beat being shown, then those to come. */
  #beats: readonly Beat[] = $state.raw([]);
  #goal: GameState;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #spectators: Spectator[] = [];

  readonly inSuspense = $derived(this.#beats.some(({ isSuspense }) => isSuspense));
  /** The facts that have happened, and are yet to be shown. */
  readonly unshown: readonly Fact[] = $derived(this.#beats.slice(1).map(({ fact }) => fact));
  readonly busy = $derived(this.#beats.length > 0);

  constructor({ state, record }: GameSoFar) {
    this.state = $state.raw(state);
    this.dice = $state.raw(diceAtRest(record));
    this.#goal = state;
  }

  /** Adds a spectator, such as the sounds. Gives the function that removes it. */
  watch(spectator: Spectator): () => void {
    this.#spectators.push(spectator);
    return () => void this.#spectators.splice(this.#spectators.indexOf(spectator), 1);
  }

  /** Shows the entries that lead to `goal`, after whatever is still to be shown. */
  play(entries: readonly Entry[], goal: GameState, speed: Speed): void {
    const lag = this.#beats.reduce((total, { duration }) => total + duration, 0);
    if (lag > LONGEST_LAG_MS) this.catchUp();
    const wasBusy = this.busy;
    this.#beats = [...this.#beats, ...planAnimation(entries, speed, goal.layout.size)];
    this.#goal = goal;
    if (!wasBusy) this.#showNext(performance.now());
  }

  /** Goes straight to a state. Of the entries passed over, only the last roll and its card are left showing. */
  jump({ state, record }: GameSoFar, entries: readonly Entry[] | null): void {
    this.#goal = state;
    this.catchUp();
    if (!entries) [this.dice, this.card] = [diceAtRest(record), null];
    for (const fact of factsIn(entries ?? [])) {
      this.#lay(fact, 0);
      if (entries?.length === 1) for (const spectator of this.#spectators) spectator(fact, 0);
    }
  }

  /** Drops what is left of the animation. */
  catchUp(): void {
    clearTimeout(this.#timer);
    for (const fact of this.unshown) this.#lay(fact, 0);
    this.#beats = [];
    this.stride = 0;
    this.state = this.#goal;
  }

  /** Beats are timed from when they were due, so that late timers do not add up. */
  #showNext(due: number): void {
    const state = copyState(this.state);
    for (; this.busy; this.#beats = this.#beats.slice(1)) {
      const { fact, duration, piece, isWhole } = this.#beats[0];
      if (isWhole) apply(state, fact);
      else if (piece) state.players[piece.seat].at = piece.at;
      this.#lay(fact, duration);
      for (const spectator of this.#spectators) spectator(fact, duration);
      if (duration === 0) continue;
      this.state = state;
      const advance = (): void => {
        this.#beats = this.#beats.slice(1);
        this.#showNext(due + duration);
      };
      this.#timer = setTimeout(advance, due + duration - performance.now());
      return;
    }
    this.state = this.#goal;
  }

  #lay(fact: Fact, duration: number): void {
    if (fact.type === 'moved' || fact.type === 'jailed') this.stride = duration;
    if (fact.type === 'card-drawn') this.card = fact;
    if (fact.type === 'moved' && fact.by === 'scout') this.card = null;
    if (fact.type !== 'rolled') return;
    this.dice = { roll: fact.dice, speedDie: fact.speedDie, tumble: duration };
    if (fact.for !== 'rent') this.card = null;
  }
}

function diceAtRest(record: GameRecord): Animator['dice'] {
  const rolled = latestRoll(record);
  return rolled && { roll: rolled.dice, speedDie: rolled.speedDie, tumble: 0 };
}

function factsIn(entries: readonly Entry[]): Fact[] {
  return entries.flatMap((entry) => (isStep(entry) ? entry.facts : []));
}
