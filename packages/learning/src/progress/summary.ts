import type { DecisionKind } from '@freehold/analysis';
import { counted, formatNumber, t } from '@freehold/i18n';
import { describeMark, LEVEL_CAPTIONS, LEVELS } from '@freehold/narration';
import type { Theme } from '../puzzles/stored.ts';
import { dayOf, ofType, type Entry } from './entries.ts';
import { ratingIn, type Rating } from './rating.ts';
import { scheduleOf } from './schedule.ts';

/** The games against one level. */
export interface LevelResults {
  readonly level: (typeof LEVELS)[number];
  readonly label: string;
  /** Those with no mark, and how many of them were won. */
  readonly played: number;
  readonly won: number;
  /** "Won 2 of 5", and what there is to say of the marked ones. */
  readonly words: string;
  readonly aside: string | null;
}

/** One game, as the progress lists it. */
export interface GameResult {
  readonly at: number;
  readonly won: boolean;
  /** "Won against Steady". */
  readonly words: string;
  readonly marks: readonly string[];
  /** `null` until it has been reviewed. */
  readonly accuracy: number | null;
  readonly save?: string;
}

/** A kind of decision, with what it costs in a reviewed game, on average. */
export interface Weakness {
  readonly label: string;
  readonly loss: number;
  readonly words: string;
  /** The puzzles that train it. */
  readonly theme: Theme | null;
}

/** A player's progress, worked out from their entries. */
export interface Summary {
  readonly levels: readonly LevelResults[];
  /** The earliest first. */
  readonly games: readonly GameResult[];
  /** The latest of those that have an accuracy. */
  readonly reviewed: readonly (GameResult & { readonly accuracy: number })[];
  /** Over the latest reviews, the costliest first. */
  readonly weaknesses: readonly Weakness[];
  readonly rating: Rating & { readonly words: string; readonly basis: string };
  readonly lessonsDone: ReadonlySet<string>;
  /** By id, whether each puzzle that has been tried was solved at once. */
  readonly puzzles: ReadonlyMap<string, boolean>;
  /** How many mistakes are to be tried today and later, and the same in words. */
  readonly mistakes: { readonly due: number; readonly later: number; readonly words: string };
}

const KINDS: Readonly<Record<DecisionKind | 'missed', Pick<Weakness, 'label' | 'theme'>>> = {
  trade: { label: t`Offers made and answered`, theme: 'offer' },
  missed: { label: t`Missed trades`, theme: 'trade' },
  purchase: { label: t`Buying`, theme: 'bid' },
  bid: { label: t`Auctions`, theme: 'bid' },
  building: { label: t`Building`, theme: 'build' },
  raising: { label: t`Debts`, theme: 'raise' },
  jail: { label: t`Jail`, theme: 'jail' },
  route: { label: t`The speed die`, theme: null },
  card: { label: t`Cards`, theme: null },
};

/** Older reviews would hide what a player has learnt since. */
const REVIEWS_WEIGHED = 20;
const GRAPHED = 40;

/** What some entries come to, at a time. */
export function summaryOf(entries: readonly Entry[], now: number): Summary {
  const accuracies = new Map(ofType(entries, 'review').map(({ id, accuracy }) => [id, accuracy]));
  const rating = ratingIn(entries);
  const schedule = scheduleOf(entries);
  const due = schedule.filter(({ day }) => day <= dayOf(now)).length;
  const later = schedule.length - due;
  const games = ofType(entries, 'game').map(({ id, at, won, level, marks, save }): GameResult => {
    const known = LEVELS.find((name) => name === level);
    const rival = known ? LEVEL_CAPTIONS[known].label : t`other computer players`;
    const words = won ? t`Won against ${rival}` : t`Lost to ${rival}`;
    return { at, won, words, marks: marks.map(describeMark), accuracy: accuracies.get(id) ?? null, save };
  });
  return {
    levels: LEVELS.map((level) => resultsAgainst(entries, level)),
    games,
    reviewed: games
      .flatMap((game) => (game.accuracy === null ? [] : [{ ...game, accuracy: game.accuracy }]))
      .slice(-GRAPHED),
    weaknesses: weaknessesIn(entries),
    rating: {
      ...rating,
      words: rating.tried === 0 ? '-' : `${rating.figure}${rating.isProvisional ? '?' : ''}`,
      basis:
        rating.tried === 0
          ? t`No puzzle tried yet`
          : t`Solved ${rating.solved} of ${rating.tried} at the first try`,
    },
    lessonsDone: new Set(ofType(entries, 'lesson').map(({ id }) => id)),
    puzzles: new Map(ofType(entries, 'puzzle').map(({ id, solved }) => [id, solved])),
    mistakes: { due, later, words: describeMistakes(due, later) },
  };
}

function describeMistakes(due: number, later: number): string {
  if (due > 0) return counted(due, '# to try today', '# to try today');
  if (later > 0) return counted(later, '# comes back on a later day', '# come back on later days');
  return t`Review a game of yours, and its errors become puzzles.`;
}

function resultsAgainst(entries: readonly Entry[], level: LevelResults['level']): LevelResults {
  const games = ofType(entries, 'game').filter((game) => game.level === level);
  const [plain, marked] = [false, true].map((has) => games.filter(({ marks }) => marks.length > 0 === has));
  const [won, wonMarked] = [plain, marked].map((some) => some.filter((game) => game.won).length);
  return {
    level,
    label: LEVEL_CAPTIONS[level].label,
    played: plain.length,
    won,
    words: plain.length > 0 ? t`Won ${won} of ${plain.length}` : marked.length > 0 ? '-' : t`Not played yet`,
    aside: marked.length > 0 ? t`Marked games: won ${wonMarked} of ${marked.length}` : null,
  };
}

function weaknessesIn(entries: readonly Entry[]): Weakness[] {
  const reviews = ofType(entries, 'review').slice(-REVIEWS_WEIGHED);
  return Object.entries(KINDS)
    .map(([kind, about]) => {
      const loss = reviews.reduce((sum, { losses }) => sum + (losses[kind] ?? 0), 0) / reviews.length;
      return { ...about, loss, words: t`${formatNumber(100 * loss, 1)} points a game` };
    })
    .filter(({ loss }) => loss > 0)
    .sort((one, other) => other.loss - one.loss);
}
