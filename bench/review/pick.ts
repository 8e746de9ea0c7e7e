import { BOTS, completesGroup, contextsFor, whoLacksOnly, type BotName } from '@freehold/bots';
import {
  couldOffer,
  createPosition,
  current,
  foldRecord,
  luckOf,
  netWorth,
  NO_ITEMS,
  playInPlace,
  seededLuck,
  startRecord,
  type Command,
  type GameRecord,
  type GameState,
  type Offer,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { formatCommand } from '@freehold/formats';

/**
 * `any` is a trade of a street that the levels made by themselves, and `group` one of theirs that completed a group.
 * The others are planted, as people make them: a `sale` of the street that a rival lacks, for one to three times its
 * price, and a `swap` that completes a group for each side, with no cash.
 */
export const KINDS = ['any', 'group', 'sale', 'swap'] as const;

/** A game up to an open offer. It is kept as its moves, so it stays the same when the computer players change. */
export interface PickedTrade {
  readonly seed: number;
  readonly kind: (typeof KINDS)[number];
  /** The awaited player's commands in the notation, between semicolons. The last is the offer. */
  readonly moves: string;
}

const LEVELS: readonly BotName[] = ['novice', 'steady', 'expert'];
const LAST_ROUND = 30;
/** Each side of a trade has at least this share of the table's net worth, so that it has something to lose. */
const LEAST_SHARE = 0.18;
/** A stream of luck that neither a game nor its players use. */
const STREAM = 50;

/** A game of four that has been opened. */
export function openingOf(seed: number): GameRecord {
  return startRecord(createPosition({ players: ['Ada', 'Bo', 'Cy', 'Di'] }), { seed });
}

/** One trade of a kind, drawn from a game of mixed levels while all four are in it; `null` if it has none. No judge has a say. */
export function pickTrade(seed: number, kind: PickedTrade['kind']): PickedTrade | null {
  const draw = (number: number, bound: number): number => seededLuck(seed).draw(STREAM, number, bound);
  const opening = openingOf(seed);
  const game = { state: foldRecord(opening), luck: luckOf(opening), facts: null };
  const { state } = game;
  const bots = state.players.map((_, seat) => BOTS[LEVELS[draw(seat, LEVELS.length)]]);
  const contextAt = contextsFor({ seed });
  const moves: string[] = [];
  const found: string[] = [];
  while (state.wait && state.round <= LAST_ROUND && state.players.every(({ bankrupt }) => !bankrupt)) {
    const { command } = bots[state.wait.seat](state, contextAt(state));
    if (command.type === 'accept' && isOfKind(state, current(state, 'offer'), kind))
      found.push(moves.join(';'));
    const planted = state.wait.to === 'end' && plantable(state, state.wait.seat, kind, 1 + draw(4, 5) / 2);
    if (planted) found.push([...moves, formatCommand(planted, state)].join(';'));
    moves.push(formatCommand(command, state));
    playInPlace(game, command);
  }
  return found.length > 0 ? { seed, kind, moves: found[draw(5, found.length)] } : null;
}

function isOfKind(state: GameState, offer: Offer, kind: PickedTrade['kind']): boolean {
  const { from, to, give, get } = offer;
  if (!isOpenFor(state, offer)) return false;
  if (kind === 'group') return completesGroup(state, from, get, give) || completesGroup(state, to, give, get);
  return (
    kind === 'any' && [...give.squares, ...get.squares].some((deed) => state.layout.kinds[deed] === 'street')
  );
}

function plantable(state: GameState, seat: Seat, kind: PickedTrade['kind'], markup: number): Command | null {
  const lackedBy = (taker: Seat, holder: Seat): SquareIndex[] =>
    state.players[holder].deeds.filter((deed) => whoLacksOnly(state, deed) === taker);
  for (const to of state.players.keys()) {
    const wanted = to === seat ? undefined : lackedBy(seat, to).at(-1);
    if (wanted === undefined) continue;
    const { groupOf, prices } = state.layout;
    const spare = lackedBy(to, seat).findLast((deed) => groupOf[deed] !== groupOf[wanted]);
    const give =
      kind === 'sale'
        ? { ...NO_ITEMS, cash: markup * prices[wanted] }
        : kind === 'swap' && spare !== undefined && { ...NO_ITEMS, squares: [spare] };
    const offer = give && { from: seat, to, give, get: { ...NO_ITEMS, squares: [wanted] } };
    if (offer && isOpenFor(state, offer) && !couldOffer(state, offer))
      return { type: 'offer', seat, to, give: offer.give, get: offer.get };
  }
  return null;
}

function isOpenFor(state: GameState, { from, to }: Offer): boolean {
  const worths = state.players.map((_, seat) => netWorth(state, seat));
  return Math.min(worths[from], worths[to]) >= LEAST_SHARE * worths.reduce((sum, worth) => sum + worth);
}
