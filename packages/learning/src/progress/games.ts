import type { Review } from '@freehold/analysis';
import { foldRecord, isStep, type GameRecord, type GameState, type Seat } from '@freehold/engine';
import { LEVELS } from '@freehold/narration';
import type { TableView } from '@freehold/table';
import { ofType, type Entry, type EntryOf } from './entries.ts';

/** Tells one player's moment in a game from any other, wherever the record has been copied to. */
export function idOfMoment(
  { header: { luck } }: GameRecord,
  { step, players }: GameState,
  seat: Seat,
): string {
  const seed = 'seed' in luck ? luck.seed : luck.seedHash.slice(0, 10);
  return [seed, step, seat, players.map(({ cash }) => cash).join('.')].join('-');
}

/** The result of a game with one person in it, once they have won or lost; `null` for any other. */
export function resultOf(
  { record, state, marks }: Pick<TableView, 'record' | 'state' | 'marks'>,
  at: number,
  save?: string,
): Entry | null {
  const { players, result, rules } = state;
  const people = [...players.keys()].filter((seat) => players[seat].bot === null);
  const [seat] = people;
  if (!rules.money || people.length !== 1 || !(result || players[seat].bankrupt)) return null;
  const level = LEVELS.findLast((name) => players.some(({ bot }) => bot === name)) ?? null;
  const starters = record.header.position.players;
  const isSetUp = starters.some(({ cash, owns }) => owns.length > 0 || cash !== starters[0].cash);
  const isHandedOver = record.entries.some((entry) => !isStep(entry) && entry.note === 'seat-changed');
  const more = marks.includes('fork')
    ? []
    : [...(isSetUp ? ['set-up'] : []), ...(isHandedOver ? ['seats'] : [])];
  const won = result?.winners.includes(seat) ?? false;
  return {
    type: 'game',
    id: idOfGame(record, seat),
    at,
    seat,
    players: players.length,
    level,
    won,
    marks: [...marks, ...more],
    save,
  };
}

/** What a whole review adds to the progress of a player who has its game there; `null` if they have not. */
export function reviewed(
  entries: readonly Entry[],
  record: GameRecord,
  review: Review,
  at: number,
): EntryOf<'review'> | null {
  const ids = record.header.position.players.map((_, seat) => idOfGame(record, seat));
  const game = ofType(entries, 'game').find(({ id }) => ids.includes(id));
  if (!game) return null;
  const losses: Record<string, number> = {};
  const add = (kind: string, loss: number): number =>
    (losses[kind] = Number(((losses[kind] ?? 0) + loss).toFixed(3)));
  for (const { seat, kind, loss } of review.findings) if (seat === game.seat && loss > 0) add(kind, loss);
  for (const { offer, gain } of review.missedTrades) if (offer.from === game.seat) add('missed', gain);
  return { type: 'review', id: game.id, at, accuracy: review.accuracies[game.seat].figure, losses };
}

/** A player's game ends with their bankruptcy, though the others may play on. */
function idOfGame(record: GameRecord, seat: Seat): string {
  const out = record.entries
    .filter(isStep)
    .find(({ facts }) => facts.some((fact) => fact.type === 'went-bankrupt' && fact.seat === seat));
  return idOfMoment(record, foldRecord(record, out?.step), seat);
}
