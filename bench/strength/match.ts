import { BOTS, playOut, type Bot } from '@freehold/bots';
import {
  createPosition,
  initialState,
  seededLuck,
  startInPlace,
  type GameState,
  type PositionDraft,
  type Seat,
} from '@freehold/engine';
import { robber, sharp } from './robber.ts';
import { searcherOf } from './searcher.ts';
import { variedExpert } from './varied.ts';

const PLAYERS = { ...BOTS, robber, sharp, searcher: searcherOf(BOTS.master) };

/** Some games of one player against copies of a rival. It is plain data, for a thread to play. */
export interface Match extends Pick<PositionDraft, 'rules' | 'options'> {
  readonly player: keyof typeof PLAYERS;
  readonly rival: keyof typeof BOTS | 'varied expert';
  /** Three, unless stated. */
  readonly rivals?: number;
  readonly games: number;
  readonly firstSeed: number;
  /** No game starts after so many minutes. */
  readonly minutes?: number;
  /** The round by which a game counts as having ended in good time. Without it, a game stops when the player is out. */
  readonly within?: number;
}

/** How a match went, in percent of its games. */
export interface Score {
  readonly games: number;
  readonly wins: number;
  /** Games that ended by bankruptcy in good time. */
  readonly ended: number;
}

/** As in `simulate`, a game that goes on this long is won by the richest player. */
const ROUND_LIMIT = 1000;
const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

/** Plays a match, with the player one seat further on in each game. `bot` plays in the player's stead. */
export function playMatch(match: Match, bot: Bot = PLAYERS[match.player]): Score {
  const { rival, rivals = 3, rules, options, firstSeed, minutes = Infinity, within } = match;
  const players = NAMES.slice(0, rivals + 1);
  const position = createPosition({ rules, options: { maxRounds: ROUND_LIMIT, ...options }, players });
  const deadline = performance.now() + minutes * 60_000;
  let [games, wins, ended] = [0, 0, 0];
  for (; games < match.games && (games % players.length > 0 || performance.now() < deadline); games++) {
    const [seed, seat] = [firstSeed + games, games % players.length];
    const game = { state: initialState(position), luck: seededLuck(seed), facts: null };
    const { state } = game;
    startInPlace(game);
    const rivalIn = (other: Seat): Bot =>
      rival === 'varied expert' ? variedExpert(seed, other) : BOTS[rival];
    const bots = players.map((_, other) => (other === seat ? bot : rivalIn(other)));
    const isOpen = ({ wait, players }: GameState): boolean => !!wait && !(players[seat].bankrupt && !within);
    while (isOpen(state)) playOut(game, bots, { seed, lastRound: state.round + 5 });
    if (state.result?.winners.includes(seat)) wins += 1 / state.result.winners.length;
    if (state.result?.reason === 'last-player' && state.round <= (within ?? 0)) ended++;
  }
  return { games, wins: (100 * wins) / games, ended: (100 * ended) / games };
}
