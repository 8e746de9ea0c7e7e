import type { Judged } from '@freehold/bots/learning';
import { ATLANTIC_CITY, BOARDS, PRESETS, seededLuck, type Board, type Options } from '@freehold/engine';
import type { Format } from '../tuning/games.ts';

/** A game that lasts this many rounds goes to the richest player. */
const STALEMATE = 400;
const PLAYERS = [4, 2, 4, 4, 6, 4, 3, 4, 4, 2, 4, 5, 4, 3, 4, 4, 2, 4, 8];

const HOUSE_RULES: readonly Partial<Options>[] = [
  { mortgages: false },
  { auctions: false },
  { rentInJail: false },
  { houses: 'unlimited', hotels: 'unlimited' },
  { freeParkingPot: true, potSeed: 200 },
  { startingCash: 3000 },
  { startingCash: 800 },
  { salary: 400 },
  { salary: 100 },
  { dealtDeeds: 3, freeDeeds: true },
  { endAfterBankruptcies: 1 },
];

const OTHER_BOARDS: readonly Board[] = [
  ...[0, 1, 2, 3].flatMap(() => [BOARDS.playground, BOARDS.millions]),
  ...Array.from({ length: 16 }, (_, seed) => repriced(ATLANTIC_CITY, seed)),
];

/** The set-up of a training game. Over half are the usual game; the rest are the editions, house rules and other boards. */
export function formatOf(judged: Judged, seed: number): Format {
  const { draw } = seededLuck(-seed);
  const pick = <Item>(items: readonly Item[], stream: number): Item => items[draw(stream, 0, items.length)];
  const kind = draw(0, 0, 100);
  const options = { maxRounds: kind < 7 ? 10 + draw(1, 0, 41) : STALEMATE };
  const format: Format = {
    rules: judged === 'simple' ? 'simple' : 'classic',
    options: judged === 'no-trading' ? { ...options, trading: false } : options,
    players: pick(PLAYERS, 2),
  };
  if (kind >= 92) return { ...format, board: pick(OTHER_BOARDS, 3) };
  if (judged === 'simple') return kind < 86 ? format : withOptions(format, PRESETS.short);
  if (kind >= 82) return withOptions(format, pick(Object.values(PRESETS), 3));
  return kind >= 77 ? withOptions(format, pick(HOUSE_RULES, 3)) : format;
}

function withOptions(format: Format, options: Partial<Options>): Format {
  return { ...format, options: { ...format.options, ...options } };
}

/** A board on which each group's rents and houses are dearer or cheaper, as on one that somebody drew. */
function repriced(board: Board, seed: number): Board {
  const { draw } = seededLuck(seed);
  const factor = (stream: number, place: number): number => 2 ** ((draw(stream, place, 101) - 50) / 100);
  const squares = board.squares.map((square) => {
    if (square.kind !== 'street') return square;
    const group = board.groups.findIndex(({ id }) => id === square.group);
    const rents = square.rents.map((rent) => Math.ceil(rent * factor(0, 0) * factor(1, group)));
    return { ...square, rents, houseCost: Math.ceil(square.houseCost * factor(2, group)) };
  });
  return { ...board, squares };
}
