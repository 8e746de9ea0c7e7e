import { readFileSync } from 'node:fs';
import { BOTS } from '@freehold/bots';
import {
  copyState,
  current,
  foldRecord,
  luckOf,
  playInPlace,
  type Fact,
  type GameRecord,
  type GameState,
  type Seat,
  type Step,
} from '@freehold/engine';
import { parseCommand } from '@freehold/formats';
import { luckBySeat } from '../../packages/analysis/src/review/luck-by-seat.ts';
import { finish } from '../tuning/games.ts';
import { openingOf, type PickedTrade } from './pick.ts';

/** How one side of a trade fared in whole games of four `expert`. */
export interface Side {
  readonly seat: Seat;
  /** The share of the games won after the offer was accepted, and after it was rejected. */
  readonly accepted: number;
  readonly rejected: number;
  /** The standard error of their difference. */
  readonly error: number;
}

/** A trade with what whole games made of it: for its maker, then for the player who accepted it. */
export interface PlayedTrade extends PickedTrade {
  readonly games: number;
  readonly sides: readonly Side[];
}

/** Where the reference is kept, one trade to a line. */
export const REFERENCE = 'bench/review/trades.generated.jsonl';

/** The trades of a file that `npm run reference` wrote. */
export function readTrades(file: string): PlayedTrade[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter((line) => line !== '').map((line): PlayedTrade => JSON.parse(line));
}

/** The game of a trade, up to an answer to its offer. */
export function recordOf({ seed, moves }: PickedTrade, answer: 'accept' | 'reject'): GameRecord {
  const opening = openingOf(seed);
  const game = { state: foldRecord(opening), luck: luckOf(opening), facts: [] as Fact[] };
  const entries = [...moves.split(';'), answer].map((move): Step => {
    const parsed = parseCommand(move, game.state);
    if (!parsed.ok || playInPlace(game, parsed.value))
      throw new Error(`In the game of seed ${seed}, "${move}" is refused after step ${game.state.step}.`);
    return { step: game.state.step, command: parsed.value, facts: game.facts.splice(0) };
  });
  return { header: opening.header, entries };
}

/** Plays whole games on from each answer, each pair on the same dice. */
export function playTrade(trade: PickedTrade, games: number): PlayedTrade {
  const records = [recordOf(trade, 'accept'), recordOf(trade, 'reject')];
  const { from, to } = current(foldRecord(records[0], records[0].entries.length - 1), 'offer');
  const [accepted, rejected] = records
    .map((record) => foldRecord(record))
    .map((start) =>
      Array.from({ length: games }, (_, game) => winnersFrom(start, trade.seed * games + game)),
    );
  const mean = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure) / games;
  const sides = [from, to].map((seat): Side => {
    const [ifAccepted, ifRejected] = [accepted, rejected].map((all) =>
      all.map((winners) => (winners.includes(seat) ? 1 / winners.length : 0)),
    );
    const gaps = ifAccepted.map((share, game) => share - ifRejected[game]);
    const error = Math.sqrt((mean(gaps.map((gap) => gap ** 2)) - mean(gaps) ** 2) / (games - 1));
    return { seat, accepted: mean(ifAccepted), rejected: mean(ifRejected), error: Number(error.toFixed(4)) };
  });
  return { seed: trade.seed, kind: trade.kind, games, sides, moves: trade.moves };
}

function winnersFrom(start: GameState, seed: number): readonly Seat[] {
  const state = copyState(start);
  const experts = state.players.map(() => BOTS.expert);
  return finish({ state, luck: luckBySeat(state, seed), facts: null }, experts, seed);
}
