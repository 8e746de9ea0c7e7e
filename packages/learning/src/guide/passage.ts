import type { DeckName, GameState, Roll, SpeedFace, SquareIndex } from '@freehold/engine';
import { list, say, type Phrase } from '@freehold/i18n';

/** What to draw beside a topic. Its squares are those of the guide's own `state`. */
export type Picture = Readonly<
  | { kind: 'board' }
  | { kind: 'dice'; roll: Roll; speedDie?: SpeedFace }
  | { kind: 'deed'; square: SquareIndex }
  | { kind: 'square'; square: SquareIndex }
  | { kind: 'card'; deck: DeckName }
  /** Rows of some figures, each under a player's piece, a number of buildings or a label. */
  | { kind: 'figures'; caption: Phrase; rows: readonly Figure[] }
  | { kind: 'swap'; squares: readonly [SquareIndex, SquareIndex] }
>;

/** One row of a picture of figures. */
export interface Figure {
  readonly label: string;
  readonly seat?: number;
  readonly level?: number;
  readonly value: string;
  readonly isMain?: boolean;
}

/** What the guide says of one topic. */
export interface Passage {
  readonly title: string;
  /** The game has no such thing, and that is no house rule: the whole guide passes over it. */
  readonly isAbsent?: boolean;
  /** Those that are `false` do not hold in this game. */
  readonly paragraphs: readonly (Phrase | false)[];
  readonly picture?: Picture | false;
}

/** Whether anything can be built in a game. */
export function hasBuildings({ layout, rules }: GameState): boolean {
  return layout.streetGroups.length > 0 && rules.houses !== 0;
}

/** Whether a game may end with several players still in it, other than by agreement. */
export function isLimited({ rules }: GameState): boolean {
  return rules.maxRounds !== null || rules.endAfterBankruptcies !== null;
}

/** What a player who is short of cash can do, as a clause; `null` if there is nothing. */
export function waysToRaise(state: GameState): Phrase | null {
  const ways = [
    hasBuildings(state) && say`sell buildings`,
    state.rules.mortgages && say`mortgage deeds`,
    state.rules.trading && say`trade`,
  ];
  return ways.some(Boolean)
    ? list(
        ways.filter((way) => way !== false),
        'disjunction',
      )
    : null;
}

/** Writes a topic for the board and the rules of a game that has not begun. */
export type Writer = (state: GameState) => Passage;
