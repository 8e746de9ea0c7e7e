import type { GameRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LEVEL_CAPTIONS } from '@freehold/narration';
import { newGame, type Setup } from '@freehold/table';
import { dailyPuzzle } from '../puzzles/collection.ts';
import type { Theme } from '../puzzles/stored.ts';
import { THEME_CAPTIONS } from '../puzzles/themes.ts';
import type { LevelResults, Summary } from './summary.ts';

/** Somewhere that a player can be sent. A puzzle with no id is the next one for them. */
export type Destination = Readonly<
  | { to: 'lesson'; id: string }
  | { to: 'puzzle'; id?: string; theme?: Theme }
  | { to: 'daily' }
  | { to: 'mistakes' }
  | { to: 'review'; save: string }
  | { to: 'game'; level: LevelResults['level'] }
>;

/** Something to try next, and why. */
export interface Suggestion {
  readonly label: string;
  readonly why: string;
  readonly destination: Destination;
}

/** What the suggestions go by, besides the progress. */
export interface Circumstances {
  readonly lessons: readonly { readonly id: string; readonly lesson: { readonly title: string } }[];
  readonly now: number;
  /** Whether a game is still where it was saved. */
  readonly isSaved: (save: string) => boolean;
}

/** After so many lessons, a first game is suggested before the next. */
const LESSONS_BEFORE_A_GAME = 3;
const MOST = 3;

/** What to try next, the most pressing first. There is always something. */
export function suggestionsFor(summary: Summary, { lessons, now, isSaved }: Circumstances): Suggestion[] {
  const { games, mistakes, lessonsDone, puzzles, weaknesses } = summary;
  const latest = games.at(-1);
  const lesson = lessons.find(({ id }) => !lessonsDone.has(id));
  const weakness = weaknesses.find(({ theme }) => theme !== null);
  const game = gameFor(summary);
  const all: (Suggestion | false | undefined)[] = [
    mistakes.due > 0 && {
      label: t`Learn from your mistakes`,
      why: mistakes.words,
      destination: { to: 'mistakes' },
    },
    latest?.accuracy === null &&
      latest.save !== undefined &&
      isSaved(latest.save) && {
        label: t`Review your last game`,
        why: t`See where it was won and lost`,
        destination: { to: 'review', save: latest.save },
      },
    games.length === 0 && lessonsDone.size >= LESSONS_BEFORE_A_GAME && game,
    lesson && {
      label: t`Lesson ${lessons.indexOf(lesson) + 1}: ${lesson.lesson.title}`,
      why: lessonsDone.size === 0 ? t`Start here. It takes a minute` : t`The next lesson`,
      destination: { to: 'lesson', id: lesson.id },
    },
    !!weakness?.theme && {
      label: t`Puzzles: ${THEME_CAPTIONS[weakness.theme].label}`,
      why: t`What costs you most: ${weakness.words}`,
      destination: { to: 'puzzle', theme: weakness.theme },
    },
    !puzzles.has(dailyPuzzle(now).id) && {
      label: t`The daily puzzle`,
      why: THEME_CAPTIONS[dailyPuzzle(now).theme].help,
      destination: { to: 'daily' },
    },
    game,
    { label: t`Another puzzle`, why: t`Chosen for your rating`, destination: { to: 'puzzle' } },
  ];
  return [...new Set(all.filter((suggestion) => !!suggestion))].slice(0, MOST);
}

/** A new game in which every computer player of a set-up is of one level. */
export function gameAgainst(level: LevelResults['level'], setup: Setup): GameRecord {
  return newGame({ ...setup, players: setup.players.map((seat) => ({ ...seat, bot: seat.bot && level })) });
}

/** The level above the strongest that has been beaten. */
function gameFor({ levels }: Summary): Suggestion {
  const beaten = levels.findLastIndex(({ won }) => won > 0);
  const { level, label } = levels[Math.min(beaten + 1, levels.length - 1)];
  return {
    label: t`A game against ${label}`,
    why:
      beaten >= 0 && level !== levels[beaten].level
        ? t`You have beaten ${levels[beaten].label}`
        : LEVEL_CAPTIONS[level].help,
    destination: { to: 'game', level },
  };
}
