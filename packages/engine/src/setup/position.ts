import { ATLANTIC_CITY } from '../board/atlantic-city.ts';
import type { Board, DeckName } from '../board/board.ts';
import { layoutOf } from '../board/layout.ts';
import type { Level, Money, Seat, SquareIndex } from '../quantities.ts';
import { optionsOn, type Options, type RuleSetName } from './options.ts';
import { RULE_SETS, rulesFor } from './rule-sets.ts';

/** The pieces that the apps draw. A player may name any other, and is then shown by their initial. */
export const PIECES = ['hat', 'boat', 'key', 'fox', 'kettle', 'owl', 'lantern', 'acorn'] as const;

/** A deed that a player starts with. */
export interface Holding {
  readonly square: SquareIndex;
  readonly level: Level;
  readonly mortgaged: boolean;
}

/** One player at the start of a game. */
export interface StartingPlayer {
  readonly name: string;
  readonly piece: string;
  /** The computer player in this seat, or `null` for a person. */
  readonly bot: string | null;
  readonly cash: Money;
  readonly at: SquareIndex;
  readonly inJail: boolean;
  readonly jailRolls: number;
  readonly lapped: boolean;
  /** The decks that their jail cards came from, longest held first. */
  readonly jailCards: readonly DeckName[];
  readonly owns: readonly Holding[];
}

/** The whole situation that a game starts from, with nothing left to a default. */
export interface Position {
  readonly rules: RuleSetName;
  /** The board as the rule set plays it. */
  readonly board: Board;
  readonly options: Partial<Options>;
  readonly players: readonly StartingPlayer[];
  /** Who has the first turn, or `null` to roll for it. */
  readonly turn: Seat | null;
  readonly pot: Money;
}

/** A position in which only the players are required, and a bare name is enough for each. */
export interface PositionDraft extends Partial<Omit<Position, 'players'>> {
  readonly players: readonly (string | (Partial<StartingPlayer> & { readonly name: string }))[];
}

/** Fills in a draft's defaults, which are those of a new game. It does not check that the result could arise. */
export function createPosition(draft: PositionDraft): Position {
  const name = draft.rules ?? 'classic';
  const board = RULE_SETS[name].boardFrom(draft.board ?? ATLANTIC_CITY);
  const options = optionsOn(board, name, draft.options);
  const rules = rulesFor(name, options);
  const drafts = draft.players.map((player): Exclude<PositionDraft['players'][number], string> =>
    typeof player === 'string' ? { name: player } : player,
  );
  const sparePieces = PIECES.filter((piece) => !drafts.some((player) => player.piece === piece));
  const players = drafts.map((player, seat): StartingPlayer => ({
    name: player.name,
    piece: player.piece ?? sparePieces.shift() ?? PIECES[seat % PIECES.length],
    bot: player.bot ?? null,
    cash: player.cash ?? rules.startingCash,
    at: player.at ?? (player.inJail ? (layoutOf(board).jail ?? 0) : 0),
    inJail: player.inJail ?? false,
    jailRolls: player.jailRolls ?? 0,
    lapped: player.lapped ?? false,
    jailCards: player.jailCards ?? [],
    owns: player.owns ?? [],
  }));
  const turn = draft.turn ?? (rules.rollForFirstTurn ? null : 0);
  return { rules: name, board, options, players, turn, pot: draft.pot ?? rules.potSeed };
}
