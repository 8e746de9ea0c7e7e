import {
  DECK_NAMES,
  isDeed,
  MOVE_CAUSES,
  PAYMENT_REASONS,
  rulesFor,
  WAIT_NAMES,
  type Fact,
  type Position,
  type Square,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { speedFace } from '../position/speed-face.ts';
import { reject } from '../problem.ts';
import { list, object, variants, type Fields } from '../shape/collections.ts';
import { amount, choice, flag, orWord, whole } from '../shape/scalars.ts';
import { nullable, optional, refined, type Shape } from '../shape/shape.ts';

/** Every fact, as a record of a game from this position may hold it: naming only its seats, squares and dice. */
export function factShape({ board, players, rules: ruleSet, options }: Position): Shape<Fact> {
  const rules = rulesFor(ruleSet, options);
  const squareThat = (fits: (square: Square) => boolean, flaw: (index: number) => string): Shape<number> =>
    refined(square, (index) => (fits(board.squares[index]) ? index : reject('bad-value', flaw(index))));
  const seat = whole(0, players.length - 1);
  const seats = list(seat, players.length);
  const square = whole(0, board.squares.length - 1);
  const deed = squareThat(isDeed, (index) => t`Square ${index} is no deed.`);
  const deeds = list(deed, board.squares.length);
  const street = squareThat(
    ({ kind }) => kind === 'street',
    (index) => t`Square ${index} is no street.`,
  );
  const level = whole(0, rules.topLevel);
  const money = amount(0, Number.MAX_SAFE_INTEGER);
  const party = orWord(seat, { bank: 'bank', pot: 'pot' } as const);
  const reason = choice(t`reason for a payment`, PAYMENT_REASONS);
  const building = nullable(choice(t`building`, ['house', 'hotel']));
  const cardCount = whole(0, 2 * LIMITS.cardsInDeck);
  const card = { seat, deck: choice(t`deck`, DECK_NAMES), card: whole(0, LIMITS.cardsInDeck) };
  const items = object({ cash: money, squares: deeds, cards: cardCount });
  const offer = { from: seat, to: seat, give: items, get: items };
  const by = <const Way extends string>(...ways: Way[]): Shape<Way> => choice(t`cause`, ways);

  return variants('type', t`fact`, {
    waiting: { to: choice(t`wait`, WAIT_NAMES), seat },
    rolled: {
      seat,
      dice: list(whole(1, rules.sides), rules.dice),
      speedDie: optional(speedFace),
      for: by('first-turn', 'move', 'jail', 'rent'),
    },
    'first-turn-decided': { seat },
    'round-started': { round: whole(1) },
    'turn-started': { seat },
    moved: {
      seat,
      from: square,
      to: square,
      steps: whole(-LIMITS.squares, LIMITS.squares),
      by: by(...MOVE_CAUSES),
    },
    'scout-stayed': { seat },
    'extra-roll-earned': { seat },
    jailed: { seat, from: square, to: square, by: by('square', 'card', 'doubles') },
    'jail-roll-failed': { seat, failures: whole(1, 100) },
    released: { seat, by: by('double', 'fine', 'card', 'third-roll') },
    'went-bankrupt': { seat, creditors: seats, resigned: flag },
    'game-ended': {
      reason: by('last-player', 'agreement', 'round-limit', 'bankruptcy-limit'),
      winners: seats,
      netWorths: list(amount(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), players.length),
    },
    paid: { from: party, to: party, amount: money, for: reason, square: nullable(square) },
    'card-drawn': { ...card, kept: flag },
    'deck-empty': { seat, deck: card.deck },
    'card-returned': card,
    'cards-passed': { from: seat, to: seat, count: cardCount },
    declined: { seat, square: deed },
    'deed-acquired': {
      seat,
      square: deed,
      from: orWord(seat, { bank: 'bank' } as const),
      by: by('purchase', 'auction', 'deal', 'trade', 'bankruptcy'),
    },
    'deeds-forfeited': { seat, squares: deeds, auctioned: flag },
    built: { seat, square: street, level },
    sold: { seat, square: street, level },
    demolished: { seat, square: street },
    mortgaged: { seat, square: deed },
    unmortgaged: { seat, square: deed },
    'debt-opened': { seat, creditors: seats, amount: money, for: reason, square: nullable(square) },
    'debt-closed': { seat, paid: flag },
    'collection-opened': { seat, debtors: seats, amount: money },
    'collection-called': { seat, debtor: seat },
    'collection-lapsed': { seat },
    'auction-opened': {
      square: deed,
      building,
      bidders: seats,
      cause: by('declined', 'forfeited', 'shortage'),
    },
    'bid-placed': { seat, amount: money, square: deed },
    passed: { seat },
    'auction-closed': { square: deed, building, winner: nullable(seat), amount: money },
    'offer-made': { counter: flag, ...offer },
    'offer-accepted': offer,
    'offer-rejected': { from: seat, to: seat },
    'offer-withdrawn': { from: seat, to: seat },
    'transfer-opened': { seat, squares: deeds },
    'mortgages-kept': { seat, squares: deeds },
    'stop-proposed': { seat, voters: seats },
    'vote-cast': { seat, accepts: flag },
  } satisfies Record<Fact['type'], Fields>);
}
