import type { Difference, Estimate, Findings, Interval, Measures, Verdict } from '@freehold/analysis';
import { counted, formatNumber, t } from '@freehold/i18n';
import { describeShare, nameOf } from '@freehold/narration';
import { describeRange, placesFor, signed } from './figures.ts';

/** One variant's figure, which is good to `margin` either way. */
export interface Cell {
  readonly figure: string;
  readonly margin: string;
}

/** A difference, in rounds or in points. */
export interface Change {
  readonly figure: string;
  readonly range: string;
  readonly verdict: Verdict | null;
  readonly gamesToSettle: number | null;
  /** Where it and its interval's ends lie on a line from -1 to 1, whose middle is no difference. */
  readonly place: { readonly mean: number; readonly low: number; readonly high: number };
}

/** One measure, in the first variant and in a later one. */
export interface Row {
  readonly id: string;
  readonly title: string;
  readonly help?: string;
  /** A group's colour. */
  readonly color?: string;
  readonly cells: readonly [first: Cell | null, later: Cell | null];
  readonly change: Change | null;
}

/** A later variant beside the first. */
export interface Sheet {
  readonly rows: readonly Row[];
  /** The groups, those that win most under the first variant first. */
  readonly groups: readonly Row[];
}

type MeasureName = Exclude<keyof Measures<unknown>, 'groups'>;

const MEASURES: Readonly<Record<MeasureName, Pick<Row, 'title' | 'help'>>> = {
  rounds: { title: t`Mean rounds`, help: t`How long a game lasts, on average.` },
  ended: { title: t`Games that end`, help: t`Those that the round limit did not cut off.` },
  firstSeat: { title: t`Going first`, help: t`Points that the first to play wins over an even share.` },
  expert: { title: t`Expert wins`, help: t`How often one expert beats steady players.` },
};

/** The heading of the groups' rows, and what their figures are. */
export const GROUPS_CAPTION = {
  label: t`Which groups win`,
  help: t`How often the first to hold a whole group, before any bankruptcy, goes on to win.`,
};

/** Each verdict in a word or two. */
export const VERDICT_LABELS: Readonly<Record<Verdict, string>> = {
  different: t`differs`,
  same: t`the same`,
  unsettled: t`may be chance`,
};

/** A line reaches at least this many rounds or points either way, so that an interval is seen to shrink along it. */
const LEAST_REACH = 5;

/** The figures of one later variant, by its place among the variants, beside those of the first. */
export function sheetOf({ variants, differences }: Findings, later: number): Sheet {
  const [first, own, changes] = [variants[0], variants[later], differences[later - 1]];
  const rows = (Object.keys(MEASURES) as MeasureName[])
    .filter((name) => first[name] ?? own[name])
    .map((name): Row => {
      const difference = changes[name] && (name === 'rounds' ? changes[name] : inPoints(changes[name]));
      return {
        id: name,
        ...MEASURES[name],
        cells: [cellOf(name, first[name]), cellOf(name, own[name])],
        change: difference && changeOf(difference, reachOf([difference])),
      };
    });

  const inGroups = new Map(changes.groups.map((group) => [group.id, inPoints(group)]));
  const reach = reachOf([...inGroups.values()]);
  const named = [first, own].flatMap(({ groups }) => groups.toSorted((a, b) => b.mean - a.mean));
  const groups = named
    .filter(({ id }, place) => named.findIndex((group) => group.id === id) === place)
    .map(({ id, name, color }): Row => {
      const [one, other] = [first, own].map(({ groups }) => groups.find((group) => group.id === id) ?? null);
      const difference = inGroups.get(id);
      const change = difference ? changeOf(difference, reach) : null;
      return {
        id: `group:${id}`,
        title: nameOf({ name }),
        color,
        cells: [cellOf('groups', one), cellOf('groups', other)],
        change,
      };
    });
  return { rows, groups };
}

/** The games that would settle a row's difference, if it is unsettled. */
export function describeSettling({ id, change }: Row): string | null {
  if (!change?.gamesToSettle) return null;
  const games = counted(change.gamesToSettle, '# game', '# games');
  return id === 'expert' ? t`${games} of the expert’s would settle it` : t`${games} would settle it`;
}

function cellOf(name: keyof Measures<unknown>, estimate: Estimate | null): Cell | null {
  if (!estimate) return null;
  const { mean, interval } = estimate;
  const margin = Math.max(mean - interval[0], interval[1] - mean) * (name === 'rounds' ? 1 : 100);
  return {
    figure:
      name === 'rounds'
        ? formatNumber(mean, 1)
        : name === 'firstSeat'
          ? signed(mean * 100)
          : describeShare(mean),
    margin: formatNumber(margin, placesFor([margin, margin])),
  };
}

function inPoints(difference: Difference): Difference {
  const { mean, interval } = difference;
  return { ...difference, mean: mean * 100, interval: [interval[0] * 100, interval[1] * 100] as Interval };
}

/** Far enough for the middle one of some intervals, and for every mean, in steps that double. */
function reachOf(differences: readonly Difference[]): number {
  const ends = differences.map(({ interval }) => Math.max(-interval[0], interval[1])).sort((a, b) => a - b);
  const furthest = Math.max(ends[ends.length >> 1] ?? 0, ...differences.map(({ mean }) => Math.abs(mean)));
  return LEAST_REACH * 2 ** Math.max(Math.ceil(Math.log2((furthest * 1.1) / LEAST_REACH)), 0);
}

function changeOf({ mean, interval, verdict, gamesToSettle }: Difference, reach: number): Change {
  const [at, low, high] = [mean, ...interval].map((figure) => Math.max(-1, Math.min(figure / reach, 1)));
  return {
    figure: signed(mean, placesFor(interval)),
    range: describeRange(interval),
    verdict,
    gamesToSettle,
    place: { mean: at, low, high },
  };
}
