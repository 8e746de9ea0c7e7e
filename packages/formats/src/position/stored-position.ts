import { DECK_NAMES, HOTEL, optionsFor, RULE_SET_NAMES, RULE_SETS, type Position } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { storedBoardShape } from '../board/board-shape.ts';
import { assertBoard } from '../board/check-board.ts';
import { LIMITS } from '../limits.ts';
import { attempt, inside, reject, type Parsed } from '../problem.ts';
import { list, object } from '../shape/collections.ts';
import { amount, choice, flag, text, whole } from '../shape/scalars.ts';
import { nullable, refined, type Shape } from '../shape/shape.ts';
import { assertPosition } from './check-position.ts';
import { optionsOf, settingsShape } from './options.ts';

/** More than any rule set seats, so that the rule set's own limit is the one that people are told. */
export const MOST_PLAYERS_READ = 1000;

/** A whole position with nothing left to a default, as a record's header holds it. It passes a file's checks. */
export function storedPositionShape(): Shape<Position> {
  const player = object({
    name: text(LIMITS.playerName),
    piece: text(LIMITS.playerName),
    bot: nullable(text(LIMITS.name)),
    cash: amount(),
    at: whole(),
    inJail: flag,
    jailRolls: whole(),
    lapped: flag,
    jailCards: list(choice(t`deck`, DECK_NAMES), 2 * LIMITS.cardsInDeck),
    owns: list(object({ square: whole(), level: whole(0, HOTEL), mortgaged: flag }), LIMITS.squares),
  });
  const whollyStated = object({
    rules: choice(t`rule set`, RULE_SET_NAMES),
    board: storedBoardShape(),
    options: settingsShape(),
    players: list(player, MOST_PLAYERS_READ),
    turn: nullable(whole()),
    pot: amount(),
  });
  return refined(whollyStated, (stored) => {
    const chosen = inside(['options'], () => optionsOf(stored.options, stored.rules));
    const position = { ...stored, options: optionsFor(stored.rules, chosen) };
    inside(['board'], () => assertPlayedBoard(position));
    assertPosition(position);
    return position;
  });
}

function assertPlayedBoard({ board, rules }: Position): void {
  assertBoard(board, rules);
  const { squares } = RULE_SETS[rules].boardFrom(board);
  const stray = board.squares.find(({ kind }, index) => squares[index]?.kind !== kind);
  if (stray) reject('unworkable-board', t`There is no square like ${stray.name} in ${rules}.`);
}

/** Checks a `Position` that came as JSON from somewhere that cannot be trusted, board and all. */
export function parsePositionJson(value: unknown): Parsed<Position> {
  return attempt(() => storedPositionShape().read(value, 'position'));
}
