import { playOut, type Bot } from '@freehold/bots';
import { createPosition, initialState, seededLuck, startInPlace, type Game, type PositionDraft } from '@freehold/engine';

/** The rules, options and number of players of some games. */
export interface Format extends Pick<PositionDraft, 'rules' | 'options'> {
  readonly players?: number;
}

/** A game that has been opened. As in `simulate`, it goes to the richest player after 1,000 rounds. */
export function openGame({ rules, options, players = 4 }: Format, seed: number): Game {
  const names = Array.from({ length: players }, (_, seat) => `Player ${seat + 1}`);
  const position = createPosition({ rules, options: { maxRounds: 1000, ...options }, players: names });
  const game = { state: initialState(position), luck: seededLuck(seed), facts: null };
  startInPlace(game);
  return game;
}

/** A player's share of the win in one game against copies of a rival. Their seat goes by the seed. */
export function winShare(player: Bot, rival: Bot, format: Format, seed: number): number {
  const game = openGame(format, seed);
  const { players } = game.state;
  const seat = seed % players.length;
  playOut(game, players.map((_, other) => (other === seat ? player : rival)), { seed });
  const winners = game.state.result?.winners ?? [];
  return winners.includes(seat) ? 1 / winners.length : 0;
}
