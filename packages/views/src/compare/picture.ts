import { roundAtShare, roundFigureFrom, type Findings, type VariantFindings } from '@freehold/analysis';
import { counted, formatNumber, percent, t } from '@freehold/i18n';
import { answerOf } from './answers.ts';

/** The variants' colours, in order. A page may put its own on the classes `variant-0` and so on. */
export const VARIANT_COLORS = [
  '#1f62bd',
  '#c8551b',
  '#1b7f5c',
  '#7a44bd',
  '#b82a80',
  '#0a7a85',
  '#a86400',
  '#4b5563',
];

/** Curves often lie on one another, so all but the first are broken. */
const DASHES = ['', '7 5', '2 4', '12 4 2 4'];
const INK = { text: '#26231c', soft: '#625a49', line: '#e0d5bd', paper: '#fffcf5' };
const MARGIN = { left: 44, right: 18, top: 28, bottom: 42 };
/** The axis runs until this share of every variant's games are over. */
const SHARE_SHOWN = 0.98;
const PAGE = { width: 800, chart: 380, edge: 20, line: 20, letters: 105 };

/** The curves of how many games are still going after each round, on common axes, as the inside of an SVG. */
export function drawCurves({ variants }: Findings, width: number, height: number): string {
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const longest = Math.max(...variants.map(lastRoundShown));
  const stride = roundFigureFrom(longest / Math.max((right - left) / 60, 2));
  const strides = Math.ceil(longest / stride);
  const x = (round: number): number => tidy(left + ((right - left) * round) / (strides * stride));
  const y = (share: number): number => tidy(bottom - (bottom - top) * share);

  const across = [0, 0.25, 0.5, 0.75, 1].map(
    (share) =>
      tag('path', { class: 'grid', stroke: INK.line, d: `M${left} ${y(share)}H${right}` }) +
      label(left - 6, y(share) + 4, 'end', percent(share, 0)),
  );
  const along = Array.from({ length: strides + 1 }, (_, tick) =>
    label(x(tick * stride), bottom + 17, 'middle', formatNumber(tick * stride)),
  );
  const curves = variants.map((variant, place) => {
    const points = pointsOf(variant, strides * stride);
    const [lastRound, stillGoing] = points[points.length - 1];
    const path = `M${points.map(([round, share]) => `${x(round)} ${y(share)}`).join('L')}`;
    const isCutOff = variant.summary.stopped > 0 && lastRound === variant.roundLimit;
    return tag(
      'g',
      { class: `variant-${place}`, color: VARIANT_COLORS[place] },
      (place === 0
        ? tag('path', { d: `${path}V${bottom}H${left}z`, fill: 'currentColor', opacity: 0.09 })
        : '') +
        stroke(path, place) +
        (isCutOff
          ? tag('circle', { cx: x(lastRound), cy: y(stillGoing), r: 4.5, fill: 'currentColor' })
          : ''),
    );
  });
  const titles = [
    label(4, top - 14, 'start', t`Games still going`),
    label((left + right) / 2, height - 5, 'middle', t`Rounds`),
  ];
  return [...across, ...along, ...titles, ...curves].join('\n');
}

/** The curves as a whole SVG file, under the answers and who played, and with a key that gives each variant's mean. */
export function drawPicture(findings: Findings, labels: readonly string[], players: string): string {
  const { width, chart, edge, line, letters } = PAGE;
  const title = t`How long games last`;
  const answers = findings.differences.flatMap(
    (_, place) => answerOf(findings, labels, place + 1)?.length ?? [],
  );
  const games = counted(findings.games, '# game', '# games');
  const told = [
    ...answers,
    findings.isComplete ? t`${games} of each.` : t`Stopped after ${games} of each, with no verdict.`,
    players,
  ];
  const lines = told.flatMap(
    (sentence) => sentence.match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S{1,${letters}}`, 'gu')) ?? [],
  );
  const chartTop = edge + 30 + lines.length * line + 8;
  const keyTop = chartTop + chart + line;
  const height = keyTop + findings.variants.length * 2 * line;
  const key = findings.variants.map((variant, place) => {
    const at = keyTop + place * 2 * line;
    return (
      tag('g', { color: VARIANT_COLORS[place] }, stroke(`M${edge} ${at - 4}h32`, place)) +
      tag('text', { x: edge + 42, y: at, 'font-weight': 600 }, escaped(labels[place])) +
      label(edge + 42, at + 16, 'start', describeLengths(variant))
    );
  });
  const parts = [
    tag('title', {}, escaped(title)),
    tag('rect', { width, height, fill: INK.paper }),
    tag('text', { x: edge, y: edge + 16, 'font-size': 20, 'font-weight': 600 }, escaped(title)),
    ...lines.map((words, row) => tag('text', { x: edge, y: edge + 42 + row * line }, escaped(words))),
    tag(
      'g',
      { transform: `translate(${edge - 4} ${chartTop})` },
      drawCurves(findings, width - 2 * edge + 8, chart),
    ),
    ...key,
  ];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  const lettering = { 'font-family': 'system-ui,sans-serif', 'font-size': 13, fill: INK.text };
  return `${tag('svg', { ...frame, ...lettering }, `\n${parts.join('\n')}\n`)}\n`;
}

/** A variant's mean and median, and how many of its games were cut off. */
export function describeLengths({ rounds, summary, roundLimit }: VariantFindings): string {
  if (!rounds) return t`No games yet`;
  const [mean, low, high] = [rounds.mean, ...rounds.interval].map((figure) => formatNumber(figure, 1));
  const [median, stopped, limit] = [summary.medianRounds ?? 0, summary.stopped, roundLimit].map((figure) =>
    formatNumber(figure),
  );
  return summary.stopped > 0
    ? t`Mean ${mean} rounds (${low} to ${high}), median ${median}; ${stopped} cut off at round ${limit}`
    : t`Mean ${mean} rounds (${low} to ${high}), median ${median}; none cut off`;
}

function lastRoundShown({ summary: { lengths, stopped }, roundLimit }: VariantFindings): number {
  return roundAtShare(stopped > 0 ? [...lengths, [roundLimit, stopped]] : lengths, SHARE_SHOWN) ?? 1;
}

/** The share of games still going after each round in which that changes, as far as a round or the limit. */
function pointsOf(
  { summary: { lengths, games }, roundLimit }: VariantFindings,
  until: number,
): [number, number][] {
  const last = Math.min(until, roundLimit);
  const points: [number, number][] = [[0, 1]];
  let going = 1;
  for (const [round, ended] of lengths.filter(([round]) => round <= last))
    points.push([round - 1, going], [round, (going -= ended / games)]);
  return [...points, [last, going]];
}

function stroke(d: string, place: number): string {
  const dashes = DASHES[place % DASHES.length];
  const style = { fill: 'none', stroke: 'currentColor', 'stroke-width': 2.5, 'stroke-linejoin': 'round' };
  return tag('path', { d, ...style, ...(dashes && { 'stroke-dasharray': dashes }) });
}

function label(x: number, y: number, anchor: string, words: string): string {
  return tag('text', { x, y, fill: INK.soft, 'font-size': 12, 'text-anchor': anchor }, escaped(words));
}

function tag(name: string, attributes: Record<string, string | number>, inside = ''): string {
  const given = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${given.join('')}>${inside}</${name}>`;
}

/** XML has no way to write a control character or half a pair, so each becomes the mark of a missing one. */
function escaped(words: string): string {
  return words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function tidy(figure: number): number {
  return Math.round(figure * 10) / 10;
}
