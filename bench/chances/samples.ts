import { BOTS, contextsFor, playOut, positionValues } from '@freehold/bots';
import { playInPlace, seededLuck, type Game, type GameState } from '@freehold/engine';
import { featuresOf } from '../../packages/analysis/src/chances/features.ts';
import { openGame, type Format } from '../tuning/games.ts';

/** One position of a game, and what the model should say of it. */
export interface Sample {
  readonly seats: readonly number[];
  readonly figures: Float32Array;
  readonly target: Float32Array;
}

/** The samples of one game in their order, and each seat's share of the win. */
export interface SampledGame {
  readonly samples: readonly Sample[];
  readonly won: readonly number[];
}

/** A game gives a sample at about one roll in this many, and at fewer as it drags on. */
const STRIDE = 7;
const LONG_GAME = 60;
const OPENERS = ['novice', 'steady', 'casual', 'dealer', 'thrifty', 'random', 'expert'] as const;
/** Openings of 1 to this many rounds are equally likely, and none at all is so many times as likely as each. */
const [LONGEST_OPENING, EXPERT_OPENINGS] = [22, 22];

/** Plays a game on with `expert` in every seat, showing each position in which a roll is about to be made. Gives the wins. */
export function watchGame(game: Game, seed: number, onRoll: (state: GameState) => void): number[] {
  const { state } = game;
  const contextAt = contextsFor({ seed });
  while (state.wait) {
    const { command } = BOTS.expert(state, contextAt(state));
    if (command.type === 'roll') onRoll(state);
    if (playInPlace(game, command)) throw new Error(`Game ${seed} refused ${JSON.stringify(command)}.`);
  }
  return positionValues(state);
}

/**
 * Plays a game and samples it. People reach positions that experts never do, so weaker players open most games, and
 * sampling starts where the experts take over.
 */
export function sampleGame(format: Format, seed: number): SampledGame {
  const samples: Sample[] = [];
  const game = openGame(format, seed);
  const { draw } = seededLuck(-seed);
  const lastRound = Math.max(draw(0, 0, LONGEST_OPENING + EXPERT_OPENINGS) - EXPERT_OPENINGS, 0);
  const openers = game.state.players.map((_, seat) => BOTS[OPENERS[draw(1, seat, OPENERS.length)]]);
  playOut(game, openers, { seed, lastRound });
  let wait = 0;
  const won = watchGame(game, seed, (state) => {
    if (wait-- > 0) return;
    wait = Math.floor((STRIDE - 1) * Math.max(state.round / LONG_GAME, 1) ** 2);
    const { seats, figures } = featuresOf(state);
    samples.push({ seats, figures: Float32Array.from(figures), target: new Float32Array(seats.length) });
  });
  return { samples, won };
}
