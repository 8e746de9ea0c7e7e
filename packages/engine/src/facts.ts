import type { DeckName } from './board/board.ts';
import type { Offer } from './commands.ts';
import type { Building, Level, Money, Party, Roll, Seat, SpeedFace, SquareIndex } from './quantities.ts';

/** What the game can wait for. Each is also the id of a state of the chart. */
export const WAIT_NAMES = [
  'roll',
  'end',
  'purchase',
  'bid',
  'debt',
  'offer',
  'transfer',
  'vote',
  'route',
  'choice',
] as const;

/** The name of a wait. */
export type WaitName = (typeof WAIT_NAMES)[number];

/** Why money changes hands. */
export const PAYMENT_REASONS = [
  'salary',
  'go-bonus',
  'snake-eyes',
  'pot',
  'purchase',
  'auction',
  'deal',
  'rent',
  'tax',
  'fine',
  'card',
  'repairs',
  'building',
  'sale',
  'mortgage',
  'unmortgage',
  'interest',
  'trade',
  'liquidation',
  'bankruptcy',
  'bonus',
  'pot-seed',
] as const;

/** Why one payment was made. */
export type PaymentReason = (typeof PAYMENT_REASONS)[number];

/** What can move a piece along the ring. */
export const MOVE_CAUSES = ['dice', 'card', 'bus', 'triple', 'scout'] as const;

/** What moved a piece. */
export type MoveCause = (typeof MOVE_CAUSES)[number];

/** Why a game ended. */
export type EndReason = 'last-player' | 'agreement' | 'round-limit' | 'bankruptcy-limit';

/** Facts about dice, turns and moving. */
type TurnFact =
  | { type: 'waiting'; to: WaitName; seat: Seat }
  /** `speedDie` is there only if it was rolled. */
  | {
      type: 'rolled';
      seat: Seat;
      dice: Roll;
      speedDie?: SpeedFace;
      for: 'first-turn' | 'move' | 'jail' | 'rent';
    }
  | { type: 'first-turn-decided'; seat: Seat }
  | { type: 'round-started'; round: number }
  | { type: 'turn-started'; seat: Seat }
  /** `steps` is negative for a move backwards. */
  | { type: 'moved'; seat: Seat; from: SquareIndex; to: SquareIndex; steps: number; by: MoveCause }
  | { type: 'scout-stayed'; seat: Seat }
  | { type: 'extra-roll-earned'; seat: Seat }
  | { type: 'jailed'; seat: Seat; from: SquareIndex; to: SquareIndex; by: 'square' | 'card' | 'doubles' }
  | { type: 'jail-roll-failed'; seat: Seat; failures: number }
  | { type: 'released'; seat: Seat; by: 'double' | 'fine' | 'card' | 'third-roll' }
  | { type: 'went-bankrupt'; seat: Seat; creditors: readonly Seat[]; resigned: boolean }
  | { type: 'game-ended'; reason: EndReason; winners: readonly Seat[]; netWorths: readonly Money[] };

/** Facts about money, cards, deeds and buildings. A `card` is an index into its deck on the board. */
type PropertyFact =
  | { type: 'paid'; from: Party; to: Party; amount: Money; for: PaymentReason; square: SquareIndex | null }
  | { type: 'card-drawn'; seat: Seat; deck: DeckName; card: number; kept: boolean }
  | { type: 'deck-empty'; seat: Seat; deck: DeckName }
  | { type: 'card-returned'; seat: Seat; deck: DeckName; card: number }
  | { type: 'cards-passed'; from: Seat; to: Seat; count: number }
  | { type: 'declined'; seat: Seat; square: SquareIndex }
  | {
      type: 'deed-acquired';
      seat: Seat;
      square: SquareIndex;
      from: Seat | 'bank';
      by: 'purchase' | 'auction' | 'deal' | 'trade' | 'bankruptcy';
    }
  /** The deeds return to the bank, free of mortgages. If `auctioned`, each is then put up in turn. */
  | { type: 'deeds-forfeited'; seat: Seat; squares: readonly SquareIndex[]; auctioned: boolean }
  /** `level` is the street's level afterwards. */
  | { type: 'built'; seat: Seat; square: SquareIndex; level: Level }
  | { type: 'sold'; seat: Seat; square: SquareIndex; level: Level }
  | { type: 'demolished'; seat: Seat; square: SquareIndex }
  | { type: 'mortgaged'; seat: Seat; square: SquareIndex }
  | { type: 'unmortgaged'; seat: Seat; square: SquareIndex };

/** Facts that open, advance and close interruptions. */
export type AgendaFact = Readonly<
  /** No `creditors` means the bank. */
  | {
      type: 'debt-opened';
      seat: Seat;
      creditors: readonly Seat[];
      amount: Money;
      for: PaymentReason;
      square: SquareIndex | null;
    }
  | { type: 'debt-closed'; seat: Seat; paid: boolean }
  | { type: 'collection-opened'; seat: Seat; debtors: readonly Seat[]; amount: Money }
  | { type: 'collection-called'; seat: Seat; debtor: Seat }
  | { type: 'collection-lapsed'; seat: Seat }
  /** `bidders` are in the order that they are asked. */
  | {
      type: 'auction-opened';
      square: SquareIndex;
      building: Building | null;
      bidders: readonly Seat[];
      cause: 'declined' | 'forfeited' | 'shortage';
    }
  | { type: 'bid-placed'; seat: Seat; amount: Money; square: SquareIndex }
  | { type: 'passed'; seat: Seat }
  | {
      type: 'auction-closed';
      square: SquareIndex;
      building: Building | null;
      winner: Seat | null;
      amount: Money;
    }
  | ({ type: 'offer-made'; counter: boolean } & Offer)
  | ({ type: 'offer-accepted' } & Offer)
  | { type: 'offer-rejected'; from: Seat; to: Seat }
  | { type: 'offer-withdrawn'; from: Seat; to: Seat }
  | { type: 'transfer-opened'; seat: Seat; squares: readonly SquareIndex[] }
  | { type: 'mortgages-kept'; seat: Seat; squares: readonly SquareIndex[] }
  | { type: 'stop-proposed'; seat: Seat; voters: readonly Seat[] }
  | { type: 'vote-cast'; seat: Seat; accepts: boolean }
>;

/** Something that happened, with its result. Facts are stored in records, so their shapes never change. */
export type Fact = Readonly<TurnFact | PropertyFact> | AgendaFact;

/** The fact of one type. */
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;
