import {
  createPosition,
  DECK_NAMES,
  HOTEL,
  layoutOf,
  optionsOn,
  RULE_SETS,
  rulesFor,
  type Board,
  type DeckName,
  type Holding,
  type Money,
  type Options,
  type Position,
  type Rules,
  type Script,
  type StartingPlayer,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { readPlayer } from '../notation/players.ts';
import { readSquare } from '../notation/squares.ts';
import { inside, reject } from '../problem.ts';
import { amount } from '../shape/scalars.ts';
import { findChoice, readChoice } from '../text/nearest.ts';
import { quoted } from '../text/wording.ts';
import { jailCardDealer, spellOut, type FileHolding, type SpeltOut } from './as-shown.ts';
import { assertBot, assertPosition } from './check-position.ts';
import { assertScript } from './check-script.ts';
import type { PositionFile } from './position-file-shape.ts';

/** What a position file's keys are read against. */
export interface Setting {
  readonly rules: Rules['name'];
  readonly board: Board;
  readonly options: Partial<Options>;
  /** The computer players that there are, if the caller knows. */
  readonly bots?: readonly string[];
}

/** The position that a file describes, with its defaults filled in. It is one that could arise. */
export function positionOf(file: PositionFile, setting: Setting): Position {
  const rules = rulesFor(setting.rules, optionsOn(setting.board, setting.rules, setting.options));
  const board = RULE_SETS[setting.rules].boardFrom(setting.board);
  assertMeaningful(file, rules, { pot: rules.raisingMoney, cards: rules.bail, deals: rules.money });
  const spelt = file.players.map((player) => spellOut(player, board));
  const deal = jailCardDealer(spelt, board);
  const players = spelt.map((player, seat) =>
    inside(['players', seat], () => playerOf(player, board, rules, setting.bots, deal)),
  );
  const pot = moneyIn(file.pot, 'pot', board);
  const position = { ...createPosition({ ...setting, players, pot }), turn: 0 };
  assertPosition(position);
  const { turn, rollForFirstTurn } = file;
  if (turn !== undefined && rollForFirstTurn) {
    reject('bad-value', t`Give either turn or rollForFirstTurn, not both.`, { path: ['turn'] });
  }
  if (turn === undefined) return { ...position, turn: rollForFirstTurn ? null : 0 };
  return { ...position, turn: inside(['turn'], () => readPlayer(turn, players)) };
}

/** Rejects each key that is given, but that the rule set has no use for. */
function assertMeaningful<Given extends object>(
  given: Given,
  rules: Rules,
  meaningful: Partial<Record<keyof Given & string, boolean>>,
): void {
  const key = Object.keys(given).find((name) => meaningful[name as keyof Given & string] === false);
  if (key) reject('not-in-rules', t`The key ${quoted(key)} means nothing in ${rules.name}.`, { path: [key] });
}

/** A computer player's name in its one spelling; `null` for a person. */
export function readBot(typed: string, bots: readonly string[] | undefined): string | null {
  if (findChoice(typed, ['none', 'no', 'false', 'person', 'human'])) return null;
  if (bots && !/^exec:/i.test(typed)) return readChoice(typed, bots, t`computer player`);
  return assertBot(typed.toLowerCase());
}

function playerOf(
  player: SpeltOut,
  board: Board,
  rules: Rules,
  bots: Setting['bots'],
  deal: (count: number) => DeckName[],
): Partial<StartingPlayer> & { name: string } {
  const { at, bot, owns = [], piece, jailCards } = player;
  const hasJail = rules.doubles || layoutOf(board).jail !== null;
  const { money, bail } = rules;
  assertMeaningful(player, rules, {
    cash: money,
    owns: money,
    inJail: hasJail,
    jailRolls: hasJail,
    jailCards: bail,
    lapped: bail,
  });
  return {
    ...player,
    cash: moneyIn(player.cash, 'cash', board),
    jailCards: typeof jailCards === 'number' ? inside(['jailCards'], () => deal(jailCards)) : jailCards,
    piece: piece?.toLowerCase(),
    bot: bot === undefined ? null : inside(['bot'], () => readBot(bot, bots)),
    at: at === undefined ? undefined : inside(['at'], () => readSquare(at, board)),
    owns: owns.map((holding, place) => inside(['owns', place], () => holdingOf(holding, board, rules))),
  };
}

function moneyIn(value: unknown, key: string, { currency }: Board): Money | undefined {
  if (value !== undefined) return inside([key], () => amount(0, LIMITS.amount, currency).read(value, key));
}

function holdingOf(holding: FileHolding, board: Board, rules: Rules): Holding {
  const { houses = 0, hotel, mortgaged = false } = holding;
  assertMeaningful(holding, rules, { hotel: rules.topLevel === HOTEL, mortgaged: rules.raisingMoney });
  if (hotel ? houses !== 0 && houses !== HOTEL : hotel === false && houses === HOTEL) {
    reject(
      'bad-value',
      t`"houses: ${houses}" and "hotel: ${String(hotel)}" disagree. Give only one of them.`,
    );
  }
  const square = inside(['square'], () => readSquare(holding.square, board));
  return { square, level: hotel ? HOTEL : houses, mortgaged };
}

/** The luck that a file settles in advance; nothing if it settles none. */
export function scriptIn(
  { dice, speedDice, cards, deals }: PositionFile,
  position: Position,
): Script | undefined {
  if (!dice && !speedDice && !cards && !deals) return undefined;
  const { board } = position;
  const tops = DECK_NAMES.flatMap((deck) => {
    const ids = board.decks[deck].map(({ id }) => id);
    const top = cards?.[deck]?.map((id, place) =>
      inside(['cards', deck, place], () => readCardName(id, ids, deck)),
    );
    return top ? [[deck, top]] : [];
  });
  const script: Script = {
    ...(dice && { dice }),
    ...(speedDice?.length && { speedDice }),
    ...(cards && { cards: Object.fromEntries(tops) }),
    ...(deals && {
      deals: deals.map((deed, place) => inside(['deals', place], () => readSquare(deed, board))),
    }),
  };
  assertScript(script, position);
  return script;
}

/** A card's id, perhaps with which of its copies is meant: `pay-50#2`. */
function readCardName(typed: string, ids: readonly string[], deck: string): string {
  const [, id = typed, copy = ''] = /^(.*)(#\d+)$/.exec(typed) ?? [];
  return readChoice(id, ids, t`${deck} card`) + copy;
}
