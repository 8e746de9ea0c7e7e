import { playOut, type Bot } from '@freehold/bots';
import {
  apply,
  copyState,
  groupOf,
  NOBODY,
  rivalsOf,
  seededLuck,
  type GameState,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { finish, openGame, type Format } from './games.ts';

/** A position, with who went on to win from it. */
export interface Sample {
  readonly state: GameState;
  readonly winners: readonly Seat[];
}

const ROUNDS_APART = 4;
const LAST_SAMPLED_ROUND = 60;
const LAST_SHAKEN_ROUND = 30;
const LARGEST_WINDFALL = 800;
const SHAKE_STREAM = 50;

/**
 * Plays one game among copies of a player, and returns some of its positions. It is shaken up once on the way, so that
 * the fit also sees positions that good play avoids. Positions from before the shake are of no use, and are dropped.
 */
export function sampleGame(player: Bot, format: Format, seed: number): Sample[] {
  const game = openGame(format, seed);
  const { state } = game;
  const bots = state.players.map(() => player);
  let draws = 0;
  const random = (bound: number): number => seededLuck(seed).draw(SHAKE_STREAM, draws++, bound);
  const positions: GameState[] = [];
  let round = 1 + Math.min(random(LAST_SHAKEN_ROUND), random(LAST_SHAKEN_ROUND));
  playOut(game, bots, { seed, lastRound: round });
  if (state.wait) shake(state, random);
  for (; state.wait && round <= LAST_SAMPLED_ROUND; round += ROUNDS_APART) {
    positions.push(copyState(state));
    playOut(game, bots, { seed, lastRound: round + ROUNDS_APART });
  }
  const winners = finish(game, bots, seed);
  return positions.map((position) => ({ state: position, winners }));
}

/** Gives one player a windfall, hands a few bare deeds to other players, and sometimes hands out whole groups. */
function shake(state: GameState, random: (bound: number) => number): void {
  const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)];
  const hand = (square: SquareIndex, seat: Seat): void => {
    const isBare = groupOf(state, square).squares.every((street) => state.levels[street] === 0);
    if (isBare && state.owners[square] !== seat)
      apply(state, { type: 'deed-acquired', seat, square, from: 'bank', by: 'deal' });
  };
  const seats = rivalsOf(state, NOBODY);
  const amount = random(LARGEST_WINDFALL);
  apply(state, { type: 'paid', from: 'bank', to: pick(seats), amount, for: 'card', square: null });
  for (let moves = random(4); moves > 0; moves--) hand(pick(state.layout.deeds), pick(seats));
  for (let groups = pick([0, 0, 1, 1, 2]); groups > 0; groups--) {
    const seat = pick(seats);
    for (const street of pick(state.layout.streetGroups).squares) hand(street, seat);
  }
}
