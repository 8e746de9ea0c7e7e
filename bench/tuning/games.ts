import { playOut, type Bot } from '@freehold/bots';
import {
  createPosition,
  initialState,
  netWorth,
  seededLuck,
  startInPlace,
  type Game,
  type PositionDraft,
  type Seat,
} from '@freehold/engine';
import { luckBySeat } from '../../packages/analysis/src/review/luck-by-seat.ts';

/** The rules, options, board and number of players of some games. */
export interface Format extends Pick<PositionDraft, 'rules' | 'options' | 'board'> {
  readonly players?: number;
}

/** By this round a game that has not ended hardly ever changes its leader, so it goes to the richest player. */
const LAST_ROUND = 200;

/** A game that has been opened. */
export function openGame({ rules, options, board, players = 4 }: Format, seed: number): Game {
  const names = Array.from({ length: players }, (_, seat) => `Player ${seat + 1}`);
  const state = initialState(createPosition({ rules, options, board, players: names }));
  const game = { state, luck: seededLuck(seed), facts: null };
  startInPlace(game);
  return { ...game, luck: luckBySeat(state, seed) };
}

/** Plays a game to its end, and gives its winners. */
export function finish(game: Game, bots: readonly Bot[], seed: number): readonly Seat[] {
  const { state } = game;
  playOut(game, bots, { seed, lastRound: LAST_ROUND });
  if (state.result) return state.result.winners;
  const worths = state.players.map((_, seat) => netWorth(state, seat));
  return [worths.indexOf(Math.max(...worths))];
}

/** A player's share of the win in one game against copies of a rival. Their seat goes by the seed. */
export function winShare(player: Bot, rival: Bot, format: Format, seed: number): number {
  const game = openGame(format, seed);
  const { players } = game.state;
  const seat = seed % players.length;
  const bots = players.map((_, other) => (other === seat ? player : rival));
  const winners = finish(game, bots, seed);
  return winners.includes(seat) ? 1 / winners.length : 0;
}
