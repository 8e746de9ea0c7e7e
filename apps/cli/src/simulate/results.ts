import type { Summary, WinRate } from '@freehold/analysis';
import { counted, formatNumber } from '@freehold/i18n';
import { describeShare } from '@freehold/narration';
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
  type Style,
  type Text,
  bar,
} from '@freehold/terminal/text';
import type { Page } from '../report/print-report.ts';
import type { Entrant } from './line-up.ts';

/** All that a simulation reports. */
export interface Results {
  readonly summary: Summary;
  readonly players: readonly Entrant[];
  readonly seed: number;
  readonly seconds: number;
  /** How many games were asked for, which is more than were played after Ctrl-C. */
  readonly asked: number;
}

const LONGEST_LABEL = 28;
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** The results as `--json` prints them. */
export function resultsJson({ summary, players, seed, seconds, asked }: Results): object {
  const { games, finished, turns, entrants, turnOrder, stopped, medianRounds, medianOfEnded, histogram } =
    summary;
  return {
    games,
    finished,
    turns,
    seconds,
    players: players.map((player, entrant) => ({ ...player, ...entrants[entrant] })),
    turnOrder,
    lengths: { median: medianOfEnded, medianOfAll: medianRounds, histogram, atRoundLimit: stopped },
    seed,
    interrupted: games < asked,
  };
}

/** The results for a person to read. */
export function drawResults(results: Results, page: Page): Text[] {
  const { summary, players } = results;
  const labels = players.map(({ name, bot }) => line(name, !name.startsWith(bot) && muted(` ${bot}`)));
  const hasWinners = summary.entrants.some(({ wins }) => wins > 0);
  return [
    ...wrapped(headline(results), page.width),
    ...(hasWinners ? drawWins(summary, labels, page) : []),
    ...(summary.games > 0 ? drawLengths(summary, page) : []),
  ];
}

/** How many games were played, and of how many if they were stopped early. */
export function describeGames(games: number, asked: number): Line {
  return line(
    games < asked && styled('Stopped early: ', STYLES.bad),
    strong(
      `${formatNumber(games)}${games < asked ? ` of ${formatNumber(asked)}` : ''} game${asked === 1 ? '' : 's'}`,
    ),
  );
}

/** The rounds of one bin of a histogram. */
export function describeBin({ from, to }: Summary['histogram'][number]): string {
  return from === to ? `${from}` : `${from} to ${to}`;
}

function headline({ summary: { games, turns }, seed, seconds, asked }: Results): Line {
  return line(
    describeGames(games, asked),
    ` in ${formatNumber(seconds, 1)} s`,
    muted(` · ${formatNumber(seconds > 0 ? turns / seconds : 0)} turns a second · seed ${seed}`),
  );
}

function drawWins({ entrants, turnOrder }: Summary, labels: readonly Line[], page: Page): Text[] {
  const row = (label: Text, { winRate, interval: [low, high] }: WinRate): Text[] => [
    clipped(label, LONGEST_LABEL),
    strong(describeShare(winRate)),
    muted(`${describeShare(low).replace('%', '')} to ${describeShare(high)}`),
  ];
  const rates = [...entrants, ...turnOrder];
  const rows = withBars(
    rates.map((rate, at) => row(labels[at] ?? PLACES[at - entrants.length], rate)),
    rates.map(({ winRate }) => winRate),
    (at) => (at < entrants.length ? STYLES.good : STYLES.muted),
    page,
  );
  return [
    '',
    line(strong('Wins'), muted(', with 95% intervals')),
    ...rows.slice(0, entrants.length),
    '',
    ...wrapped(line(strong('Order of play'), muted(`: ${describeAdvantage(turnOrder)}`)), page.width),
    ...rows.slice(entrants.length),
  ];
}

function describeAdvantage(turnOrder: readonly WinRate[]): string {
  const [{ winRate, interval }] = turnOrder;
  const even = 1 / turnOrder.length;
  const points = `${winRate < even ? '' : '+'}${((winRate - even) * 100).toFixed(1)} points`;
  return `going first is worth ${points}${interval[0] <= even && even <= interval[1] ? ', which may be chance' : ''}`;
}

function drawLengths({ games, finished, stopped, medianRounds, histogram }: Summary, page: Page): Text[] {
  const bins = [
    ...histogram.map((bin) => ({ label: describeBin(bin), games: bin.games })),
    ...(stopped > 0 ? [{ label: 'round limit', games: stopped }] : []),
  ];
  const cutOff = stopped > 0 ? `, the limit cut off ${counted(stopped, '# game', '# games')}` : '';
  const median = `${stopped * 2 > games ? 'the limit, ' : ''}${counted(medianRounds ?? 0, '# round', '# rounds')}`;
  const note = `: ${describeShare(finished / games)} ended with one player left${cutOff}, and the median is ${median}`;
  return [
    '',
    ...wrapped(line(strong('Rounds'), muted(note)), page.width),
    ...withBars(
      bins.map((bin) => [bin.label, formatNumber(bin.games), muted(describeShare(bin.games / games))]),
      bins.map((bin) => bin.games),
      (at) => (at < histogram.length ? STYLES.accent : STYLES.muted),
      page,
    ),
  ];
}

function withBars(
  rows: readonly Text[][],
  figures: readonly number[],
  styleOf: (row: number) => Style,
  { width, display }: Page,
): Line[] {
  const highest = Math.max(...figures);
  return inColumns(rows, ['left']).map((cells, at) =>
    line('  ', cells, '  ', bar(figures[at] / highest, width - widthOf(cells) - 5, styleOf(at), display)),
  );
}
