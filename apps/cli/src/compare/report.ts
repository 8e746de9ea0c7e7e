import { formatNumber } from '@freehold/i18n';
import { describeShare } from '@freehold/narration';
import {
  bar,
  clipped,
  inColumns,
  line,
  muted,
  strong,
  styled,
  STYLES,
  widthOf,
  wrapped,
} from '@freehold/terminal/text';
import type { Line, Style, Text } from '@freehold/terminal/text';
import { describeIntervals, GROUPS_CAPTION, sheetOf, VERDICT_LABELS } from '@freehold/views/compare';
import type { Cell, Change, Row } from '@freehold/views/compare';
import { settingOf, type Page } from '../report/print-report.ts';
import { describeBin, describeGames } from '../simulate/results.ts';
import { tell, type Compared } from './compared.ts';

const LONGEST_TITLE = 16;
const BAR_STYLES: readonly Style[] = [{ color: '#4d8fe0' }, { color: '#e07b39' }];

const letterOf = (variant: number): string => String.fromCharCode('A'.charCodeAt(0) + variant);

/** A comparison for a person to read: the answer first, then the figures behind it. */
export function drawComparison(compared: Compared, page: Page): Text[] {
  const { findings, comparison, variable, seconds } = compared;
  const { labels, answers, cutOffs, players } = tell(compared);
  const paragraph = (...parts: Text[]): Line[] => wrapped(line(...parts), page.width);
  const [setting, ...others] = comparison.variants.map(({ position }) => settingOf(position));
  const seed = variable === 'seed' ? '' : ` · seed ${comparison.variants[0].seed}`;
  const top = [
    ...paragraph(muted(setting.filter((part) => others.every((other) => other.includes(part))).join(' · '))),
    ...paragraph(
      describeGames(findings.games, comparison.games),
      ` of each in ${formatNumber(seconds, 1)} s`,
      muted(seed),
    ),
    ...(findings.isComplete
      ? []
      : paragraph('It was stopped, so there is no verdict: one comes only at the planned number of games.')),
  ];
  if (findings.games === 0) return top;
  const hasChance = /"unsettled"/.test(JSON.stringify(findings.differences));
  return [
    ...top,
    ...answers.flatMap(({ length, others }) => ['', ...paragraph(strong(length), ' ', others)]),
    '',
    ...labels.flatMap((label, variant) => paragraph(strong(letterOf(variant)), '  ', label)),
    ...findings.differences.flatMap((_, place) => drawSheet(compared, place + 1, page)),
    '',
    ...drawLengths(compared, page),
    '',
    ...[
      ...cutOffs,
      ...(hasChance
        ? [
            '"chance?" marks what may be chance, with the games of each that would settle it: --games, or for the expert --expert-games.',
          ]
        : []),
      describeIntervals(findings),
      players,
    ].flatMap((note) => paragraph(muted(note))),
  ];
}

function drawSheet({ findings }: Compared, later: number, { width, display }: Page): Text[] {
  const { rows, groups } = sheetOf(findings, later);
  const cell = (given: Cell | null): Text[] =>
    given ? [given.figure, muted(`${display.unicode ? '±' : '+-'}${given.margin}`)] : ['-', ''];
  const cellsOf = ({ title, cells, change }: Row): Text[] => [
    clipped(title, LONGEST_TITLE),
    ...cells.flatMap(cell),
    ...drawChange(change),
  ];
  const headings = ['', 'A', '', letterOf(later), '', `${letterOf(later)}-A`].map(strong);
  const table = inColumns(
    [headings, ...rows.map(cellsOf), ...groups.map(cellsOf)],
    ['left', 'right', 'left', 'right', 'left', 'right', 'left', 'left'],
    1,
  );
  const caption = line(strong(GROUPS_CAPTION.label), muted(`. ${GROUPS_CAPTION.help}`));
  return [
    '',
    ...table.slice(0, rows.length + 1),
    ...(groups.length > 0 ? ['', ...wrapped(caption, width), ...table.slice(rows.length + 1)] : []),
  ];
}

function drawChange(change: Change | null): Text[] {
  if (!change) return [];
  const { figure, range, verdict, gamesToSettle } = change;
  const word =
    gamesToSettle === null ? verdict && VERDICT_LABELS[verdict] : `chance? ${formatNumber(gamesToSettle)}`;
  const isDifferent = verdict === 'different';
  return [
    line(' ', isDifferent ? strong(figure) : figure),
    muted(`(${range})`),
    styled(word ?? '', isDifferent ? STYLES.accent : STYLES.muted),
  ];
}

/** One bar for each variant in each bin, all to one scale. */
function drawLengths({ findings: { variants, games } }: Compared, { width, display }: Page): Text[] {
  const bins = variants[0].histogram.map((bin, at) => ({
    label: describeBin(bin),
    counts: variants.map(({ histogram }) => histogram[at].games),
  }));
  const cutOff = { label: 'cut off', counts: variants.map(({ summary }) => summary.stopped) };
  const rows = cutOff.counts.some(Boolean) ? [...bins, cutOff] : bins;
  const highest = Math.max(...rows.flatMap(({ counts }) => counts));
  const labelWidth = Math.max(...rows.map(({ label }) => widthOf(label)));
  const barWidth = Math.min(Math.floor((width - labelWidth) / variants.length) - 10, 28);
  const column = (count: number, variant: number): Text[] => [
    describeShare(count / games),
    ...(barWidth > 2 ? [bar(count / highest, barWidth, BAR_STYLES[Math.min(variant, 1)], display)] : []),
  ];
  const headed = (heading: (variant: number) => Text): Text[] =>
    variants.flatMap((_, variant) => [heading(variant), ...(barWidth > 2 ? [''] : [])]);
  return inColumns(
    [
      [strong('Rounds'), ...headed((variant) => strong(letterOf(variant)))],
      ...rows.map(({ label, counts }) => [label, ...counts.flatMap(column)]),
      ['median', ...headed((variant) => formatNumber(variants[variant].summary.medianRounds ?? 0))],
    ],
    ['left'],
    1,
  );
}
