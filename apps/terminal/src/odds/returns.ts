import { HOTEL } from '@freehold/engine';
import { countOf } from '@freehold/narration';
import { returnsOf, type GroupReturns, type JailStay, type Return, type Setting } from '@freehold/odds';
import type { Page } from '../report/bar.ts';
import { inColumns } from '../report/columns.ts';
import { figure } from '../report/figures.ts';
import { wrapped } from '../text/block.ts';
import { clipped, line, muted, strong, styled, type Line, type Text } from '../text/line.ts';
import { LONGEST_NAME } from './landings.ts';

/** The most deeds held that get a column, so that a group of dozens does not run off the page. */
const MOST_STAGES = 6;

/** Two tables of every group and deed at every level: the rent to expect, and the time to earn back the cost. */
export function drawReturns(setting: Setting, jail: JailStay, page: Page): Text[] {
  const groups = returnsOf(setting, jail);
  if (groups.length === 0) return [];
  const section = (title: string, note: string, cell: (stage: Return) => string): Text[] => [
    '',
    ...wrapped(line(strong(title), muted(`, ${note}`)), page.width),
    ...inColumns(rowsOf(setting, groups, cell), ['left']),
  ];
  return [
    ...section('Expected rent', `in ${setting.board.currency} from one rival's turn`, ({ rent }) =>
      figure(rent, 2),
    ),
    ...section('Payback', "in rivals' turns until rent has repaid deeds and buildings", ({ payback }) =>
      payback < Infinity ? figure(payback) : 'never',
    ),
  ];
}

function rowsOf(
  { board }: Setting,
  groups: readonly GroupReturns[],
  cell: (stage: Return) => string,
): Text[][] {
  const streets = groups.filter(({ group }) => group.kind === 'street');
  const others = groups.filter(({ group }) => group.kind !== 'street');
  const cells = (stages: readonly Return[]): string[] => stages.slice(0, MOST_STAGES).map(cell);

  const rowsOfGroup = ({ group, stages, deeds }: GroupReturns): Text[][] => [
    [
      line(styled('■ ', { color: group.color }), strong(clipped(group.name, LONGEST_NAME - 2))),
      ...cells(stages).map(strong),
    ],
    ...deeds.map((deed) => [
      line('  ', clipped(board.squares[deed.square].name, LONGEST_NAME - 2)),
      ...cells(deed.stages),
    ]),
  ];

  const part = (members: readonly GroupReturns[], heading: (stage: number) => string): Text[][] => {
    if (members.length === 0) return [];
    const length = Math.min(Math.max(...members.map(({ stages }) => stages.length)), MOST_STAGES);
    return [
      ['', ...Array.from({ length }, (_, stage): Line => muted(heading(stage)))],
      ...members.flatMap(rowsOfGroup),
    ];
  };

  return [...part(streets, levelName), ...part(others, (stage) => `${stage + 1} held`)];
}

function levelName(level: number): string {
  return level === 0
    ? 'bare'
    : level === HOTEL
      ? 'hotel'
      : level === 1
        ? countOf(level, 'house')
        : String(level);
}
