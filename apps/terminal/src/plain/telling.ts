import { current, legalCommands, lowestBid, type GameRecord, type GameState } from '@freehold/engine';
import { formatCommand } from '@freehold/formats';
import {
  describeBoardName,
  describeHouseRules,
  describeWait,
  formatMoney,
  textOf,
} from '@freehold/narration';
import {
  debtView,
  decisionOf,
  latestLines,
  linesAt,
  standingsOf,
  suggestedRaising,
  type TableChange,
  type TableView,
} from '@freehold/table';

const LINES_RECALLED = 6;

/** What plain mode says first: the game, its players, and the last things that happened. */
export function openingLines({ state, record, settings }: TableView): string[] {
  const players = state.players.map(({ name, bot }) => (bot ? `${name} (computer, ${bot})` : name));
  const houseRules = describeHouseRules(record.header.position);
  const recalled = latestLines(record, state.step === 0 ? Infinity : LINES_RECALLED, settings);
  return [
    `Freehold: ${state.rules.name} rules, on the ${describeBoardName(state.board.name)} board. Type help for the commands.`,
    ...(houseRules.length > 0 ? [`House rules: ${houseRules.join('; ')}.`] : []),
    `Players: ${players.join(', ')}.`,
    ...(state.step > 0 ? [`Round ${state.round}, step ${state.step}. The latest events:`] : []),
    ...recalled.map(({ phrase }) => textOf(phrase)),
  ];
}

/** What has just happened, a sentence a line. */
export function linesOfChange({ record, settings }: TableView, change: TableChange): string[] {
  if (change.kind !== 'appended' || change.entries.length === 0) return [];
  const first = record.entries.lastIndexOf(change.entries[0]);
  const from = first < 0 ? record.entries.length - change.entries.length : first;
  return change.entries.flatMap((_, at) =>
    linesAt(record, from + at, settings).map(({ phrase }) => textOf(phrase)),
  );
}

/** The decision that is open and its answers, or why nothing is happening, or the standings. */
export function promptLines({ state, record, deciding, paused, peopleAreOut, trouble }: TableView): string[] {
  if (state.result) return standingLines(record, state);
  if (trouble) return [trouble];
  if (peopleAreOut)
    return ['The last person is out. Type resume to let the computer players finish, undo, or quit.'];
  if (deciding === null)
    return paused ? [`${textOf(describeWait(state))} Paused: build or trade now, then type resume.`] : [];

  const answers = (decisionOf(state)?.actions ?? [])
    .filter(({ disabled }) => !disabled)
    .map(({ command: { type } }) => (type === 'bid' ? bidHint(state) : type));
  const plan = state.wait?.to === 'debt' ? debtView(state).suggestion : null;
  const steps = plan?.commands.map((command) => formatCommand(command, state, { names: true }));
  const cash = state.rules.money ? ` Cash: ${formatMoney(state, state.players[deciding].cash)}.` : '';
  const needsCash = steps !== undefined || suggestedRaising(state) !== null;
  const onDeeds = legalCommands(state).flatMap(({ type }) => {
    if (type === 'unmortgage' && state.wait?.to === 'transfer') return ['lift SQUARE'];
    return needsCash && (type === 'sell' || type === 'mortgage') ? [`${type} SQUARE`] : [];
  });
  const choices = [...(steps ? ['raise'] : []), ...new Set(onDeeds), ...answers];
  return [
    ...(steps ? [`A way to pay, which raise carries out: ${steps.join(', ')}.`] : []),
    `${textOf(describeWait(state))}${cash} Choices: ${choices.join(', ')}.`,
  ];
}

function bidHint(state: GameState): string {
  return current(state, 'auction').building ? 'bid AMOUNT SQUARE' : `bid ${lowestBid(state)} or more`;
}

function standingLines(record: GameRecord, state: GameState): string[] {
  const standings = standingsOf(record, state).map(({ seat, place, netWorth, outInRound }) => {
    const out = outInRound === null ? '' : `, bankrupt in round ${outInRound}`;
    return `${place}. ${state.players[seat].name}: net worth ${formatMoney(state, netWorth)}${out}.`;
  });
  return state.rules.money ? standings : [];
}
