import {
  couldOffer,
  current,
  deedsOf,
  groupOf,
  interestOnMortgaged,
  NO_ITEMS,
  refusalOf,
  reversed,
  type CounterCommand,
  type GameState,
  type GroupLayout,
  type Items,
  type Money,
  type Offer,
  type OfferCommand,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { say, t, type Phrase } from '@freehold/i18n';
import { describeRefusal, money, nameOf, player } from '@freehold/narration';

/** An offer being written. It is the composer's own, so it survives whatever else happens at the table. */
export interface TradeDraft extends Offer {
  readonly counter: boolean;
  /** The step of the offer that it was begun as an answer to. */
  readonly answers?: number;
}

/** What a trade would mean for one of its two players. */
export interface TradeSide {
  readonly seat: Seat;
  /** The groups that they would hold whole, and no longer hold whole. */
  readonly completes: readonly GroupLayout[];
  readonly breaks: readonly GroupLayout[];
  /** Owed at once on the mortgaged deeds that they receive. */
  readonly interest: Money;
  /** After the exchange and that interest. */
  readonly cashAfter: Money;
}

/** One thing that a trade would do to a player. */
export interface TradeEffect {
  readonly kind: 'completes' | 'breaks' | 'interest';
  /** In words that follow the player's name. */
  readonly text: string;
  /** As a sentence that names them. */
  readonly phrase: Phrase;
}

/** An empty offer from one player to another. */
export function newDraft(from: Seat, to: Seat): TradeDraft {
  return { from, to, give: NO_ITEMS, get: NO_ITEMS, counter: false };
}

/** The open offer turned round, for its recipient to edit. */
export function counterDraft(state: GameState): TradeDraft {
  return { ...reversed(current(state, 'offer')), counter: true, answers: state.step };
}

/** One side of a draft with a deed put in, or taken out if it was there. */
export function toggleDeed(items: Items, deed: SquareIndex): Items {
  const others = items.squares.filter((square) => square !== deed);
  return {
    ...items,
    squares: others.length < items.squares.length ? others : [...others, deed].sort((a, b) => a - b),
  };
}

/** The command that would make a draft an offer. */
export function draftCommand({
  from: seat,
  to,
  give,
  get,
  counter,
}: TradeDraft): OfferCommand | CounterCommand {
  return counter ? { type: 'counter', seat, give, get } : { type: 'offer', seat, to, give, get };
}

/** Why a draft cannot stand as it is, or `null` if it can be sent now. */
export function draftProblem(state: GameState, draft: TradeDraft): string | null {
  const command = draftCommand(draft);
  const refusal = couldOffer(state, draft) ?? refusalOf(state, command);
  return refusal && describeRefusal(state, command, refusal);
}

/**
 * A player's deeds, group by group, each with why it cannot be traded to the partner, if it cannot. A deed that is in
 * `offered` stays listed after it has changed hands, so that it can be taken out.
 */
export function tradableDeeds(
  state: GameState,
  seat: Seat,
  partner: Seat,
  offered: Items = NO_ITEMS,
): { square: SquareIndex; disabled: string | null }[] {
  const lost = offered.squares.filter((square) => state.owners[square] !== seat);
  const held = deedsOf(state, seat)
    .sort((a, b) => state.layout.groupOf[a] - state.layout.groupOf[b])
    .map((square) => {
      const refusal = couldOffer(
        { ...state, turn: { ...state.turn, offers: [] } },
        { ...newDraft(seat, partner), give: { ...NO_ITEMS, squares: [square] } },
      );
      const blocked = refusal?.code === 'group-has-buildings';
      return { square, disabled: blocked ? describeRefusal(state, { type: 'offer', seat }, refusal) : null };
    });
  return [...held, ...lost.map((square) => ({ square, disabled: null }))];
}

/** What a draft or an open offer would mean for its maker, and for the other player. */
export function tradeSides(state: GameState, { from, to, give, get }: Offer): [TradeSide, TradeSide] {
  return [sideOf(state, from, give, get), sideOf(state, to, get, give)];
}

/** The groups that a trade makes and breaks for one of its players, and the interest. */
export function tradeEffects(
  state: GameState,
  { seat, completes, breaks, interest }: TradeSide,
): TradeEffect[] {
  const [who, sum] = [player(state, seat), money(state, interest)];
  const effect = (kind: TradeEffect['kind'], text: string, phrase: Phrase): TradeEffect => ({
    kind,
    text,
    phrase,
  });
  return [
    ...completes
      .map(nameOf)
      .map((name) => effect('completes', t`completes ${name}`, say`${who} completes ${name}`)),
    ...breaks
      .map(nameOf)
      .map((name) => effect('breaks', t`breaks up ${name}`, say`${who} breaks up ${name}`)),
    ...(interest > 0 ? [effect('interest', t`owes ${sum} interest`, say`${who} owes ${sum} interest`)] : []),
  ];
}

function sideOf(state: GameState, seat: Seat, gives: Items, gets: Items): TradeSide {
  const holdsAfter = (square: SquareIndex): boolean =>
    gets.squares.includes(square) || (state.owners[square] === seat && !gives.squares.includes(square));
  const groupsOf = (deeds: readonly SquareIndex[]): GroupLayout[] => [
    ...new Set(deeds.map((deed) => groupOf(state, deed))),
  ];
  const interest = interestOnMortgaged(state, gets.squares);
  return {
    seat,
    completes: groupsOf(gets.squares).filter((group) => group.squares.every(holdsAfter)),
    breaks: groupsOf(gives.squares).filter((group) => state.groupOwners[group.index] === seat),
    interest,
    cashAfter: state.players[seat].cash + gets.cash - gives.cash - interest,
  };
}
