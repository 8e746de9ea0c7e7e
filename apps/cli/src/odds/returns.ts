import { formatNumber } from '@freehold/i18n';
import { describeStage, hasLargeSums, shortMoney } from '@freehold/narration';
import { returnsOf, type GroupReturns, type JailStay, type Return, type Setting } from '@freehold/odds';
import {
  clipped,
  inColumns,
  line,
  muted,
  strong,
  styled,
  STYLES,
  widthOf,
  wrapped,
  type Line,
  type Text,
  bar,
} from '@freehold/terminal/text';
import type { Page } from '../report/print-report.ts';
import { LONGEST_NAME } from './landings.ts';

/** The most deeds held that get a column, so that a group of dozens does not run off the page. */
const MOST_STAGES = 6;
/** A payback is marked if it takes at most this many times as long as the quickest group's. */
const QUICK = 1.25;

/** The best groups to build up, then every group and deed at every level: its rent, and its time to earn back the cost. */
export function drawReturns(setting: Setting, jail: JailStay, page: Page): Text[] {
  const groups = returnsOf(setting, jail);
  if (groups.length === 0) return [];
  const quickest = Math.min(...groups.map((group) => bestOf(group).payback));
  const section = (title: string, note: string, rows: readonly Text[]): Text[] => [
    '',
    ...wrapped(line(strong(title), muted(`, ${note}`)), page.width),
    ...rows,
  ];
  const rentCell = ({ rent }: Return): Text => formatNumber(rent, hasLargeSums(setting.board) ? 0 : 2);
  const paybackCell = ({ payback }: Return): Text =>
    styled(turns(payback), payback < Infinity && payback <= QUICK * quickest ? STYLES.good : STYLES.plain);
  return [
    ...section(
      'Expected rent',
      `in ${setting.board.currency} from one rival's turn`,
      tableOf(setting, groups, rentCell, page),
    ),
    ...section(
      'Payback',
      "in rivals' turns until rent has repaid deeds and buildings",
      tableOf(setting, groups, paybackCell, page),
    ),
    ...section('Best investments', 'each group where it pays back soonest', rankingOf(setting, groups, page)),
  ];
}

function tableOf(
  { board }: Setting,
  groups: readonly GroupReturns[],
  cell: (stage: Return) => Text,
  page: Page,
): Line[] {
  const cells = (stages: readonly Return[]): Text[] => stages.slice(0, MOST_STAGES).map(cell);
  const rowsOf = (returns: GroupReturns): Text[][] => [
    [nameOf(returns), ...cells(returns.stages).map(strong)],
    ...returns.deeds.map(({ square, stages }) => [
      line('  ', clipped(board.squares[square].name, LONGEST_NAME - 2)),
      ...cells(stages),
    ]),
  ];
  const drawn = (heading: typeof describeStage): Line[] => {
    const rows = [true, false].flatMap((areStreets): Text[][] => {
      const members = groups.filter(({ group }) => (group.kind === 'street') === areStreets);
      if (members.length === 0) return [];
      const longest = members.reduce((one, other) => (other.stages.length > one.stages.length ? other : one));
      const length = Math.min(longest.stages.length, MOST_STAGES);
      const headings = Array.from({ length }, (_, stage) => muted(heading(longest, stage)));
      return [['', ...headings], ...members.flatMap(rowsOf)];
    });
    return inColumns(rows, ['left']);
  };
  const inWords = drawn(describeStage);
  return inWords.every((row) => widthOf(row) <= page.width)
    ? inWords
    : drawn((returns, stage) => describeStage(returns, stage).replace(/ .*/, ''));
}

function rankingOf({ board }: Setting, groups: readonly GroupReturns[], { width, display }: Page): Line[] {
  const ranked = [...groups].sort((one, other) => bestOf(one).payback - bestOf(other).payback);
  const labels = inColumns(
    ranked.map((returns) => {
      const best = bestOf(returns);
      const cost = muted(shortMoney({ board }, best.cost));
      return [
        nameOf(returns),
        describeStage(returns, returns.stages.indexOf(best)),
        cost,
        `${turns(best.payback)}${best.payback < Infinity ? ' turns' : ''}`,
      ];
    }),
    ['left', 'left'],
  );
  return ranked.map((returns, at) => {
    const share = bestOf(ranked[0]).payback / bestOf(returns).payback;
    return line(
      labels[at],
      '  ',
      bar(share, width - widthOf(labels[at]) - 3, { color: returns.group.color }, display),
    );
  });
}

function bestOf({ stages }: GroupReturns): Return {
  return stages.reduce((best, stage) => (stage.payback < best.payback ? stage : best));
}

function nameOf({ group }: GroupReturns): Line {
  return line(styled('■ ', { color: group.color }), strong(clipped(group.name, LONGEST_NAME - 2)));
}

function turns(payback: number): string {
  return payback < Infinity ? formatNumber(payback) : 'never';
}
