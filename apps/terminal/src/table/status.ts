import {
  deedsOf,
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
import { counted, textOf } from '@freehold/i18n';
import {
  describeFacts,
  describeHouseRules,
  describeLevel,
  describeRound,
  describeStock,
  describeWait,
  formatMoney,
} from '@freehold/narration';
import { cellsIn } from '../kit/text/cells.ts';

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
    `Rules ${rules.name}, board ${board.name}. ${describeRound(state)}, step ${step} of ${steps}.`,
    ...labelled('House rules: ', describeHouseRules(header.position)),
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
    ['  Player', ...(rules.money ? ['Cash', 'Net worth'] : []), 'Where'],
    ...players.map(({ name, bot }, seat) => [
      `${!state.result && seat === state.turn.seat ? '>' : ' '} ${name}${bot && !name.startsWith(bot) ? ` (${bot})` : ''}`,
      ...figures(seat),
      whereIs(state, seat),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => cellsIn(row[column]))));
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - cellsIn(cell));
    return column === 0 || column === widths.length - 1 ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(padded).join('   ').trimEnd());
}

function whereIs({ players, board }: GameState, seat: Seat): string {
  const { at, inJail, bankrupt, jailCards } = players[seat];
  if (bankrupt) return 'bankrupt';
  const cards =
    jailCards.length > 0 ? `, with ${counted(jailCards.length, '# jail card', '# jail cards')}` : '';
  return (inJail ? 'in jail' : `${board.squares[at].name} (${at})`) + cards;
}

function holdings(state: GameState): string[] {
  const { players, layout, board, levels, mortgaged, owners } = state;
  const deed = (square: SquareIndex): string => {
    const remark = mortgaged[square] ? 'mortgaged' : levels[square] > 0 && describeLevel(levels[square]);
    return board.squares[square].name + (remark ? ` (${remark})` : '');
  };
  const owned = players.flatMap(({ name }, seat) => {
    const byGroup = deedsOf(state, seat).toSorted(
      (left, right) => layout.groupOf[left] - layout.groupOf[right],
    );
    return labelled(`${name} owns `, byGroup.map(deed));
  });
  if (!state.rules.money) return owned;
  return [
    ...owned,
    ...labelled('The bank has ', [
      counted(layout.deeds.filter((square) => owners[square] === NOBODY).length, '# deed', '# deeds'),
      ...describeStock(state),
      ...(state.rules.freeParkingPot ? [`a pot of ${formatMoney(state, state.pot)}`] : []),
    ]),
  ];
}

function next(state: GameState): string[] {
  const legal = legalCommands(state).map((command) => formatCommand(command, state, { names: true }));
  return [textOf(describeWait(state)), ...labelled('Commands: ', legal)];
}

/** A label and its items, wrapped between the items; nothing if there are none. */
function labelled(label: string, items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.pop();
    if (last === undefined) lines.push(label + item);
    else if (cellsIn(last) + cellsIn(item) + 3 > WIDTH) lines.push(`${last},`, `  ${item}`);
    else lines.push(`${last}, ${item}`);
  }
  return lines;
}
