import { foldRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { BuiltInLesson } from '@freehold/learning/exercises';
import { coursesOf, gameAgainst, suggestionsFor, summaryOf } from '@freehold/learning/progress';
import type { CourseItem, Destination } from '@freehold/learning/progress';
import { newGame, standardSetup } from '@freehold/table';
import { useMemo, useState, type ReactElement } from 'react';
import { learnerOf } from '../../files/learner.ts';
import { newSavedGame } from '../../files/saved-game.ts';
import { drawTallList, useSelection } from '../../kit/keys/use-selection.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Page } from '../../kit/screen/pane.tsx';
import { Reader } from '../../kit/screen/reader.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { hanging } from '../../kit/text/block.ts';
import { muted, strong, styled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { GuideDialog } from '../../table/learning/guide-dialog.tsx';
import { drawProgress } from '../../table/learning/progress.ts';
import { toExercise, toReplayFile, useRouter, type Route } from '../../table/routes.ts';

const NOTE_COLUMN = 37;

/** What to try next, the lessons and the puzzles, with the rules and the player's progress a key away. */
export function LearnScreen({ lessons }: { lessons: readonly BuiltInLesson[] }): ReactElement {
  const { screens, isShown } = useScreen();
  const go = useRouter('open');
  const [reading, setReading] = useState<'rules' | 'progress' | null>(null);
  const learner = useMemo(() => learnerOf(lessons), [isShown]);
  const summary = summaryOf(learner.entries, learner.now);
  const items = [
    { title: t`What to try next`, items: suggestionsFor(summary, learner) },
    ...coursesOf(summary, learner),
  ].flatMap(({ title, items }) => items.map((item: CourseItem) => ({ ...item, section: title })));
  const { index, bindings } = useSelection(items.length);
  useKeys(t`Learn`, [
    { keys: ['enter'], label: t`open`, run: () => go(routeTo(items[index].destination)) },
    { keys: ['g'], label: t`how to play`, run: () => setReading('rules') },
    { keys: ['p'], label: t`your progress`, run: () => setReading('progress') },
    ...bindings,
    { keys: ['escape', 'q'], label: t`back`, run: screens.back },
  ]);

  const draw: Draw = (size) =>
    drawTallList(
      items,
      index,
      size,
      ({ label, why, number, isDone }, width) => {
        const note = isDone ? styled(t`Done`, STYLES.good) : !number && muted(why);
        return hanging(
          number ? `${number}. ${label}` : label,
          note,
          Math.min(NOTE_COLUMN, width >> 1),
          width,
        );
      },
      ({ section }, previous) =>
        section === previous?.section ? [] : [...(previous ? [''] : []), strong(section)],
    );
  const close = (): void => setReading(null);
  return (
    <>
      <Page title={t`Learn`} footnote={muted(t`The puzzles are computer-generated`)} draw={draw} />
      {reading === 'rules' && <GuideDialog game={foldRecord(newGame())} close={close} />}
      {reading === 'progress' && (
        <Reader
          title={t`Your progress`}
          width={96}
          rows={(room) => drawProgress(learner, room)}
          bindings={[{ keys: ['escape', 'q', 'p', 'enter'], label: t`close`, run: close }]}
        />
      )}
    </>
  );
}

function routeTo(destination: Destination): Route | Promise<Route> {
  if (destination.to === 'review') return toReplayFile(destination.save, { panel: 'review' });
  if (destination.to !== 'game') return toExercise(destination);
  return { screen: 'play', game: newSavedGame(gameAgainst(destination.level, standardSetup())) };
}
