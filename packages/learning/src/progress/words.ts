import { t } from '@freehold/i18n';
import type { Summary } from './summary.ts';

/** The reviews over which the headline accuracy is a mean. */
const RECENT = 5;

/** The headings of a player's progress, and what is said where there is nothing under one. */
export const PROGRESS_WORDS = {
  levels: {
    title: t`Against each level`,
    note: t`By the strongest rival. Forks, and games with undo or hints, are marked and counted apart.`,
  },
  accuracy: {
    title: t`Accuracy over time`,
    note: t`100 is the best move at every decision that mattered.`,
    empty: t`Review a game of yours to see its accuracy here.`,
  },
  weaknesses: {
    title: t`What costs you most`,
    note: t`In your reviewed games. A point is 1% of a win.`,
    empty: t`No review has found a costly decision of yours yet.`,
  },
  games: {
    title: t`Latest games`,
    note: t`Those that you played alone against the computer.`,
    empty: t`Finish a game to see it here.`,
  },
  /** The headline figures. */
  figures(
    summary: Summary,
    lessons: readonly { id: string }[],
  ): { label: string; figure: string; basis: string }[] {
    const { rating, games, reviewed, lessonsDone } = summary;
    const recent = reviewed.slice(-RECENT);
    const mean = recent.reduce((sum, { accuracy }) => sum + accuracy, 0) / recent.length;
    const won = games.filter((game) => game.won && game.marks.length === 0).length;
    const done = lessons.filter(({ id }) => lessonsDone.has(id)).length;
    return [
      { label: t`Games`, figure: String(games.length), basis: t`${won} won with no help` },
      {
        label: t`Accuracy`,
        figure: recent.length > 0 ? String(Math.round(mean)) : '-',
        basis: recent.length > 0 ? t`Over your latest reviews` : t`No game reviewed yet`,
      },
      { label: t`Puzzle rating`, figure: rating.words, basis: rating.basis },
      { label: t`Lessons`, figure: String(done), basis: t`Done, of ${lessons.length}` },
    ];
  },
};
