import { BOTS, playOut, type BotName } from '@freehold/bots';
import { createPosition, initialState, seededLuck, startInPlace, type PositionDraft } from '@freehold/engine';
import { robber, sharp } from './robber.ts';

const PLAYERS = { ...BOTS, robber, sharp };

/** Some games of one player against three copies of a rival. It is plain data, for a thread to play. */
export interface Match extends Pick<PositionDraft, 'rules' | 'options'> {
  readonly player: keyof typeof PLAYERS;
  readonly rival: BotName;
  readonly games: number;
  /** The round by which a game counts as having ended in good time. */
  readonly within?: number;
}

/** How a match went, in percent of its games. */
export interface Score {
  readonly wins: number;
  /** Games that ended by bankruptcy in good time. */
  readonly ended: number;
}

/** Tuning plays on seeds below this one. */
const FIRST_SEED = 2_000_000_000;
/** As in `simulate`, a game that goes on this long is won by the richest player. */
const ROUND_LIMIT = 1000;
const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

/** Plays a match, with the player one seat further on in each game. */
export function playMatch({ player, rival, games, rules, options, within = 200 }: Match): Score {
  const position = createPosition({ rules, options: { maxRounds: ROUND_LIMIT, ...options }, players: NAMES });
  let [wins, ended] = [0, 0];
  for (let number = 0; number < games; number++) {
    const [seed, seat] = [FIRST_SEED + number, number % NAMES.length];
    const game = { state: initialState(position), luck: seededLuck(seed), facts: null };
    startInPlace(game);
    const bots = NAMES.map((_, other) => (other === seat ? PLAYERS[player] : BOTS[rival]));
    playOut(game, bots, { seed });
    const { result, round } = game.state;
    if (result?.winners.includes(seat)) wins += 1 / result.winners.length;
    if (result?.reason === 'last-player' && round <= within) ended++;
  }
  return { wins: (100 * wins) / games, ended: (100 * ended) / games };
}
