import { legalCommands, lowestBid, type GameRecord, type GameState } from '@freehold/engine';
import { formatCommand } from '@freehold/formats';
import { list, sentences, t, textOf } from '@freehold/i18n';
import {
  describeBoardName,
  describeHouseRules,
  describeRuleSet,
  describeWait,
  formatMoney,
  latestLines,
  linesAt,
  money,
  player,
} from '@freehold/narration';
import type { TableChange, TableView } from '@freehold/table';
import { describeTime, ownDecision, standingsOf, type Decision } from '@freehold/views';
import { describePlayedBy } from '../table/captions.ts';
import { withBlanks } from '../table/keywords/blanks.ts';

const LINES_RECALLED = 6;

/** What plain mode says first: the game, its players, and the last things that happened. */
export function openingLines({ state, record, settings, timer }: TableView): string[] {
  const players = state.players.map(({ name, bot }) =>
    bot ? t`${name} (computer, ${describePlayedBy(bot)})` : name,
  );
  const houseRules = describeHouseRules(record.header.position);
  const recalled = latestLines(record, state.step === 0 ? Infinity : LINES_RECALLED, settings);
  return [
    t`Freehold: ${describeRuleSet(state.rules.name)} rules, on the ${describeBoardName(state.board.name)} board. Type help for the commands.`,
    ...(houseRules.length > 0 ? [t`House rules: ${houseRules.join('; ')}.`] : []),
    t`Players: ${list(players, 'unit')}.`,
    ...(timer && !state.result ? [describeTime({ state, timer }, Date.now())] : []),
    ...(state.step > 0 ? [t`Round ${state.round}, step ${state.step}. The latest events:`] : []),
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
export function promptLines(view: TableView): string[] {
  const { state, record, deciding, paused, peopleAreOut, trouble } = view;
  if (state.result) return standingLines(record, state);
  if (trouble) return [trouble];
  if (peopleAreOut)
    return [t`The last person is out. Type resume to let the computer players finish, undo, or quit.`];
  if (deciding === null)
    return paused
      ? [textOf(sentences(describeWait(state), t`Paused: build or trade now, then type resume.`))]
      : [];

  const { prompt, details, actions, raising, byHand } = ownDecision(view) as Decision;
  const steps =
    raising &&
    !raising.then &&
    raising.plan.commands.map((command) => formatCommand(command, state, { names: true }));
  const onDeeds = legalCommands(state).flatMap(({ type }) => {
    if (type === 'unmortgage' && details?.kind === 'mortgages') return [withBlanks('lift SQUARE')];
    const mustRaise = raising ?? (byHand && state.wait?.to !== 'end');
    if (type === 'build' && !view.features.shortcuts) return [withBlanks('build SQUARE')];
    return mustRaise && (type === 'sell' || type === 'mortgage') ? [withBlanks(`${type} SQUARE`)] : [];
  });
  const bid = (): string =>
    details?.kind === 'auction' && details.auction.building
      ? withBlanks('bid AMOUNT SQUARE')
      : t`bid ${lowestBid(state)} or more`;
  const answers = actions
    .filter(({ disabled }) => !disabled)
    .map(({ command: { type } }) => (type === 'bid' ? bid() : type));
  const routing = details?.kind === 'routes' ? details : null;
  const routes = routing?.routes.map(
    ({ action, effect }) => t`${formatCommand(action.command, state, { names: true })}: ${effect}.`,
  );
  const choices = [
    ...(steps ? ['raise'] : []),
    ...(routing ? [withBlanks('move SQUARE')] : []),
    ...new Set(onDeeds),
    ...answers,
  ];
  const cash = state.rules.money && t`Cash: ${formatMoney(state, state.players[deciding].cash)}.`;
  return [
    ...(routes ?? []),
    ...(steps ? [t`A way to pay, which raise carries out: ${list(steps, 'unit')}.`] : []),
    textOf(sentences(prompt, cash, t`Choices: ${list(choices, 'unit')}.`)),
  ];
}

function standingLines(record: GameRecord, state: GameState): string[] {
  const standings = standingsOf(record, state).map(({ seat, place, netWorth, outInRound }) => {
    const [who, worth] = [player(state, seat), money(state, netWorth)];
    return outInRound === null
      ? t`${place}. ${who}: net worth ${worth}.`
      : t`${place}. ${who}: net worth ${worth}, bankrupt in round ${outInRound}.`;
  });
  return state.rules.money ? standings : [];
}
