import {
  deedsOf,
  hasPot,
  isStep,
  legalCommands,
  netWorth,
  NOBODY,
  type GameRecord,
  type GameState,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { formatCommand } from '@freehold/formats';
import { counted, isEnglish, t, textOf } from '@freehold/i18n';
import {
  describeBoardName,
  describeFacts,
  describeHouseRules,
  describeJailCards,
  describeLevel,
  describeRound,
  describeRuleSet,
  describeStock,
  describeWait,
  formatMoney,
  jailName,
  nameOf,
} from '@freehold/narration';
import { inColumns } from '../kit/text/block.ts';
import { cellsIn } from '../kit/text/cells.ts';
import { unstyled } from '../kit/text/line.ts';
import { describePlayedBy } from './captions.ts';

const WIDTH = 80;

/** A game at one moment, for a person to read: what just happened, where everyone stands, and what may come next. */
export function showText(record: GameRecord, state: GameState): string {
  const sections = [
    heading(record, state),
    latest(record, state),
    playerTable(state),
    holdings(state),
    next(state),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function heading({ header, entries }: GameRecord, state: GameState): string[] {
  const { rules, board, step } = state;
  const steps = entries.findLast(isStep)?.step ?? 0;
  return [
    t`Rules ${describeRuleSet(rules.name)}, board ${isEnglish() ? board.name : describeBoardName(board.name)}. ${describeRound(state)}, step ${step} of ${steps}.`,
    ...listed((items) => t`House rules: ${items}`, describeHouseRules(header.position)),
  ];
}

function latest({ header, entries }: GameRecord, state: GameState): string[] {
  const step = entries.filter(isStep).find((entry) => entry.step === state.step);
  const lines = describeFacts(state, step?.facts ?? header.opening).map(({ phrase }) => textOf(phrase));
  // An open offer is both what just happened and what the game waits for.
  return lines.filter((line) => line !== textOf(describeWait(state)));
}

function playerTable(state: GameState): string[] {
  const { players, rules } = state;
  const figures = (seat: Seat): string[] =>
    rules.money ? [formatMoney(state, players[seat].cash), formatMoney(state, netWorth(state, seat))] : [];
  const rows = [
    [`  ${t`Player`}`, ...(rules.money ? [t`Cash`, t`Net worth`] : []), t`Where`],
    ...players.map(({ name, bot }, seat) => [
      `${!state.result && seat === state.turn.seat ? '>' : ' '} ${name}${bot && !name.startsWith(bot) ? ` (${describePlayedBy(bot)})` : ''}`,
      ...figures(seat),
      whereIs(state, seat),
    ]),
  ];
  const alignments = rows[0].map((_, column, { length }) => (column % (length - 1) === 0 ? 'left' : 'right'));
  return inColumns(rows, alignments, 3).map((row) => unstyled(row).trimEnd());
}

function whereIs(state: GameState, seat: Seat): string {
  const { players, board } = state;
  const { at, inJail, bankrupt, jailCards } = players[seat];
  if (bankrupt) return t`bankrupt`;
  const place = inJail ? t`in ${jailName(state)}` : `${nameOf(board.squares[at])} (${at})`;
  return jailCards.length > 0 ? t`${place}, with ${describeJailCards(state, jailCards.length)}` : place;
}

function holdings(state: GameState): string[] {
  const { players, layout, board, levels, mortgaged, owners } = state;
  const deed = (square: SquareIndex): string => {
    const remark = mortgaged[square] ? t`mortgaged` : levels[square] > 0 && describeLevel(levels[square]);
    return nameOf(board.squares[square]) + (remark ? ` (${remark})` : '');
  };
  const owned = players.flatMap(({ name }, seat) => {
    const byGroup = deedsOf(state, seat).toSorted(
      (left, right) => layout.groupOf[left] - layout.groupOf[right],
    );
    return listed((deeds) => t`${name} owns ${deeds}`, byGroup.map(deed));
  });
  if (!state.rules.money) return owned;
  const bank = [
    counted(layout.deeds.filter((square) => owners[square] === NOBODY).length, '# deed', '# deeds'),
    ...describeStock(state),
    ...(hasPot(state.rules) ? [t`a pot of ${formatMoney(state, state.pot)}`] : []),
  ];
  return [...owned, ...listed((things) => t`The bank has ${things}`, bank)];
}

function next(state: GameState): string[] {
  const legal = legalCommands(state).map((command) => formatCommand(command, state, { names: true }));
  return [textOf(describeWait(state)), ...listed((commands) => t`Commands: ${commands}`, legal)];
}

/** A sentence that holds a list, wrapped between the items; nothing if there are none. */
function listed(sentence: (items: string) => string, items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items.length > 0 ? sentence(items.join('\0')).split('\0') : []) {
    const last = lines.pop();
    if (last === undefined) lines.push(item);
    else if (cellsIn(last) + cellsIn(item) + 3 > WIDTH) lines.push(`${last},`, `  ${item}`);
    else lines.push(`${last}, ${item}`);
  }
  return lines;
}
