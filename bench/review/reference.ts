import { readFileSync } from 'node:fs';
import {
  current,
  foldRecord,
  luckOf,
  playInPlace,
  type Fact,
  type GameRecord,
  type Seat,
  type Step,
} from '@freehold/engine';
import { parseCommand } from '@freehold/formats';
import { gapBetween, meanOf, sharesOf, winnersAfter } from '../puzzles/whole-games.ts';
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
  const winners = records.map((record) => winnersAfter(foldRecord(record), [], trade.seed * games, games));
  const sides = [from, to].map((seat): Side => {
    const [accepted, rejected] = winners.map((all) => sharesOf(seat, all));
    const { error } = gapBetween(accepted, rejected);
    return { seat, accepted: meanOf(accepted), rejected: meanOf(rejected), error: Number(error.toFixed(4)) };
  });
  return { seed: trade.seed, kind: trade.kind, games, sides, moves: trade.moves };
}
