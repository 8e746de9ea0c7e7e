import { winningChances } from '@freehold/analysis';
import { BOTS, contextsFor, positionValues } from '@freehold/bots';
import { copyState, netWorth, playInPlace, seededLuck, type Game, type GameState } from '@freehold/engine';
import { meanAfterRoll } from '../../packages/analysis/src/chances/next-roll.ts';
import { openGame, type Format } from '../tuning/games.ts';

/** One player at one moment of a game: what the model and net worth predicted, and their share of the win. */
export interface Prediction {
  readonly round: number;
  readonly chance: number;
  readonly worthShare: number;
  readonly won: number;
}

/** No training or trial has played on seeds from here up. */
const FIRST_SEED = 2_300_000_000;
/** One roll in this many is predicted, up to a round by which the games that are left are mostly stalemates. */
const [ONE_IN, LAST_ROUND] = [8, 100];
/** A tenth with fewer predictions than this has no observed rate to speak of. */
const FEWEST_IN_A_TENTH = 200;

/** A game's winners, and some of the positions in which a roll was about to be made. */
export interface Sample {
  readonly picked: readonly GameState[];
  readonly won: readonly number[];
}

/**
 * Rolls picked at random from games of `expert`. Each roll is as likely as another: a fixed number a game would favour
 * games that are about to end, and so their leaders. As in `simulate`, a game goes to the richest player after 1,000 rounds.
 */
export function* samplesOf(format: Format, games: number, firstSeed = FIRST_SEED): Generator<Sample> {
  const options = { ...format.options, maxRounds: 1000 };
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const luck = seededLuck(-1 - seed);
    const picked: GameState[] = [];
    const won = watchGame(openGame({ ...format, options }, seed), seed, (state) => {
      if (state.round <= LAST_ROUND && luck.draw(0, state.step, ONE_IN) === 0) picked.push(copyState(state));
    });
    yield { picked, won };
  }
}

/** A prediction for every player still in, at each roll of a sample. */
export function predictionsIn({ picked, won }: Sample): Prediction[] {
  return picked.flatMap((state) => {
    const chances = winningChances(state);
    const worths = state.players.map((_, seat) => netWorth(state, seat));
    const total = worths.reduce((sum, worth) => sum + worth, 0);
    return state.players.flatMap(({ bankrupt }, seat) =>
      bankrupt
        ? []
        : [{ round: state.round, chance: chances[seat], worthShare: worths[seat] / total, won: won[seat] }],
    );
  });
}

/** How far, in points, the chance of the player who is about to roll is from its mean after the roll. */
export function rollersGap(state: GameState): number {
  const { seat } = state.turn;
  return 100 * Math.abs(winningChances(state)[seat] - meanAfterRoll(state, winningChances)[seat]);
}

/** Plays a game on with `expert` in every seat, showing each position in which a roll is about to be made. Gives the wins. */
function watchGame(game: Game, seed: number, onRoll: (state: GameState) => void): number[] {
  const { state } = game;
  const contextAt = contextsFor({ seed });
  while (state.wait) {
    const { command } = BOTS.expert(state, contextAt(state));
    if (command.type === 'roll') onRoll(state);
    if (playInPlace(game, command)) throw new Error(`Game ${seed} refused ${JSON.stringify(command)}.`);
  }
  return positionValues(state);
}

/** The widest gap, in points, between the predicted chance and the win rate in any tenth of predicted chance. */
export function widestGap(predictions: readonly Prediction[]): number {
  const gaps = Array.from({ length: 10 }, (_, tenth) => {
    const members = predictions.filter(({ chance }) => Math.min(Math.floor(chance * 10), 9) === tenth);
    return members.length < FEWEST_IN_A_TENTH
      ? 0
      : Math.abs(meanOf(members, ({ chance, won }) => won - chance));
  });
  return 100 * Math.max(...gaps);
}

/** How much lower, in percent, the model's Brier score is than that of predicting by share of net worth. */
export function brierGain(predictions: readonly Prediction[]): number {
  const brier = (by: 'chance' | 'worthShare'): number =>
    meanOf(predictions, (one) => (one[by] - one.won) ** 2);
  return 100 * (1 - brier('chance') / brier('worthShare'));
}

function meanOf(predictions: readonly Prediction[], figure: (prediction: Prediction) => number): number {
  return predictions.reduce((sum, prediction) => sum + figure(prediction), 0) / predictions.length;
}
