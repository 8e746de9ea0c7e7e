import type { Difference, Findings, Measures } from '@freehold/analysis';
import { counted, formatNumber, list, plural, sentences, t, textOf } from '@freehold/i18n';
import { nameOf } from '@freehold/narration';
import { describeRange, placesFor } from './figures.ts';

/** What a comparison says of one later variant. */
export interface Answer {
  /** The verdict on the length of games, in a few words. */
  readonly title: string;
  /** The same in a sentence, with its interval. */
  readonly length: string;
  /** The median, which a few very long games do not sway, and what else differs. */
  readonly others: string;
}

/** An interval that lies within this share of a game's length, either way, leaves little to argue over. */
const LITTLE = 0.05;

/** With more than this share of games cut off, the limit is part of the answer. */
const OFTEN = 0.1;

/** The answer for a later variant, by its place among the variants; `null` until every planned game is played. */
export function answerOf(findings: Findings, labels: readonly string[], later: number): Answer | null {
  const changes = findings.differences[later - 1];
  const usual = findings.variants[0].rounds;
  if (!findings.isComplete || !changes.rounds || !usual) return null;
  const isOftenCutOff = [0, later].some((variant) => {
    const { stopped, games } = findings.variants[variant].summary;
    return stopped > games * OFTEN;
  });
  return {
    title: titleOf(changes.rounds, usual.mean),
    length: lengthOf(changes.rounds, labels[later], labels[0]),
    others: textOf(
      sentences(
        isOftenCutOff && t`The round limit cut off many games, which would have lasted longer.`,
        mediansOf(findings, later),
        othersOf(changes),
      ),
    ),
  };
}

function titleOf({ verdict, mean, interval }: Difference, usual: number): string {
  const isLittle = verdict === 'same' || interval.every((end) => Math.abs(end) < usual * LITTLE);
  if (verdict !== 'different') return isLittle ? t`Games last about as long` : t`Too close to call`;
  if (isLittle)
    return mean > 0 ? t`Games get longer, but only a little` : t`Games get shorter, but only a little`;
  return mean > 0 ? t`Games get longer` : t`Games get shorter`;
}

function lengthOf(
  { verdict, mean, interval, gamesToSettle }: Difference,
  own: string,
  first: string,
): string {
  const [size, range] = [formatNumber(Math.abs(mean), placesFor(interval)), describeRange(interval)];
  const told =
    verdict === 'same' || size === formatNumber(0, 1)
      ? t`With “${own}”, games last as long on average as with “${first}” (${range} rounds).`
      : mean > 0
        ? t`With “${own}”, games last ${size} rounds longer on average than with “${first}” (${range}).`
        : t`With “${own}”, games last ${size} rounds less on average than with “${first}” (${range}).`;
  if (gamesToSettle === null) return told;
  const games = counted(gamesToSettle, '# game', '# games');
  return textOf(sentences(told, t`That may be chance: about ${games} of each would settle it.`));
}

function mediansOf({ variants }: Findings, later: number): string {
  const [own, first] = [variants[later], variants[0]].map(({ summary }) => summary.medianRounds ?? 0);
  const rounds = counted(own, '# round', '# rounds');
  return own === first
    ? t`The median is ${rounds} in both.`
    : t`The median is ${rounds}, against ${formatNumber(first)}.`;
}

function othersOf({ ended, firstSeat, expert, groups }: Measures<Difference>): string {
  const whichWay = (difference: Difference | null, more: string, less: string): string | false =>
    difference?.verdict === 'different' && (difference.mean > 0 ? more : less);
  const [stronger, weaker] = [1, -1].map((sign) =>
    groups.filter(({ verdict, mean }) => verdict === 'different' && mean * sign > 0).map(nameOf),
  );
  const told = sentences(
    whichWay(ended, t`More games end.`, t`Fewer games end.`),
    whichWay(firstSeat, t`Going first is worth more.`, t`Going first is worth less.`),
    whichWay(expert, t`The expert wins more often.`, t`The expert wins less often.`),
    stronger.length > 0 && t`Holders of ${list(stronger)} win more often.`,
    weaker.length > 0 && t`Holders of ${list(weaker)} win less often.`,
  );
  return textOf(told) || t`Nothing else differs by more than chance could explain.`;
}

/** For each variant whose games met the round limit: how many did, and how they are counted. */
export function describeCutOffs({ variants }: Findings, labels: readonly string[]): string[] {
  return variants.flatMap(({ summary: { stopped, games }, roundLimit }, variant) => {
    if (stopped === 0) return [];
    const [label, all, limit] = [labels[variant], formatNumber(games), formatNumber(roundLimit)];
    const cutOff = counted(stopped, '# game', '# games');
    return [
      t`With “${label}”, the limit cut off ${cutOff} of ${all} at round ${limit}, and each counts as that long.`,
    ];
  });
}

/** Which computer players the answer is about. `bots` has each variant's, by entrant. */
export function describePlayers({ expertGames }: Findings, bots: readonly (readonly string[])[]): string {
  const kinds = [...new Set(bots.flat())];
  const tables = [...new Set(bots.map(({ length }) => formatNumber(length)))];
  const fullest = bots.reduce((most, table) => (table.length > most.length ? table : most));
  return textOf(
    sentences(
      kinds.length === 1
        ? t`Played by ${list(tables, 'disjunction')} ${kinds[0]} computer players.`
        : t`Played by these computer players: ${list(fullest)}.`,
      expertGames > 0 &&
        t`For the expert’s figure, one expert met steady players in ${plural(expertGames, '# more game', '# more games')} of each.`,
      t`Other players, and people, may get other answers.`,
    ),
  );
}

/** How the intervals allow for the number of differences that were looked at. */
export function describeIntervals({ looks }: Findings): string {
  return textOf(
    sentences(
      t`Intervals are of 95%.`,
      looks.rounds > 1 &&
        t`Those of the ${looks.rounds} differences in length are widened, so that chance alone shows any in one run of twenty.`,
      looks.others > 1 &&
        t`Those of the ${looks.others} differences other than length are widened, so that chance alone shows any in one run of twenty.`,
    ),
  );
}
