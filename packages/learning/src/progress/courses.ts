import { t } from '@freehold/i18n';
import { dailyPuzzle, MINED_THEMES, PUZZLES } from '../puzzles/collection.ts';
import { describeDifficulty, THEME_CAPTIONS } from '../puzzles/themes.ts';
import type { Circumstances, Suggestion } from './suggestions.ts';
import type { Summary } from './summary.ts';

/** One thing to choose, among all that there are to learn from. */
export interface CourseItem extends Suggestion {
  /** A lesson's place in the course, from 1. */
  readonly number?: number;
  readonly isDone?: boolean;
}

/** Some such things, under a heading. */
export interface Course {
  readonly title: string;
  readonly note: string;
  readonly items: readonly CourseItem[];
}

/** The lessons, and the puzzles, with how far a player has come in each. */
export function coursesOf(summary: Summary, { lessons, now }: Omit<Circumstances, 'isSaved'>): Course[] {
  const { lessonsDone, puzzles, mistakes, rating } = summary;
  const daily = dailyPuzzle(now);
  const themes = MINED_THEMES.map((theme): CourseItem => {
    const all = PUZZLES.filter((puzzle) => puzzle.theme === theme);
    const tried = all.filter(({ id }) => puzzles.has(id)).length;
    const { label, help } = THEME_CAPTIONS[theme];
    return {
      label,
      why: t`${help} ${tried} of ${all.length} tried`,
      destination: { to: 'puzzle', theme },
      isDone: tried === all.length,
    };
  });
  return [
    {
      title: t`Lessons`,
      note: t`Each is a position to play on the real table, in a minute or two.`,
      items: lessons.map(({ id, lesson }, place) => ({
        label: lesson.title,
        why: lessonsDone.has(id) ? t`Done` : '',
        destination: { to: 'lesson', id },
        number: place + 1,
        isDone: lessonsDone.has(id),
      })),
    },
    {
      title: t`Puzzles`,
      note: t`${PUZZLES.length} computer-generated positions, in which one decision wins or loses the most.`,
      items: [
        {
          label: t`The daily puzzle`,
          why: t`${describeDifficulty(daily.rating)}. ${THEME_CAPTIONS[daily.theme].help}`,
          destination: { to: 'daily' },
          isDone: puzzles.has(daily.id),
        },
        {
          label: t`Any theme`,
          why:
            rating.tried > 0
              ? t`Chosen for your rating of ${rating.words}`
              : t`Starts easy, and follows your rating`,
          destination: { to: 'puzzle' },
        },
        ...themes,
        { label: t`Your mistakes`, why: mistakes.words, destination: { to: 'mistakes' } },
      ],
    },
  ];
}
