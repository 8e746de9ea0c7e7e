import { t, uncapitalized } from '@freehold/i18n';
import { Attempt } from '@freehold/learning/exercises';
import {
  useCallback,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { journalWarning, keep } from '../../files/journal.ts';
import { readPreferences } from '../../files/preferences.ts';
import { newFork } from '../../files/saved-game.ts';
import { thinkOnThread } from '../../files/think-thread.ts';
import { keyHint } from '../../kit/keys/footer.ts';
import type { Binding } from '../../kit/keys/key-table.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { Reader } from '../../kit/screen/reader.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { drawProblems, insideOf, wrapped } from '../../kit/text/block.ts';
import { strong } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { GameScreen } from '../../table/game/game-screen.tsx';
import { useGame } from '../../table/game/game.ts';
import { layoutFor } from '../../table/layout.ts';
import type { OpenedExercise } from '../../table/learning/exercises.ts';
import { drawOutcome } from '../../table/learning/outcome.ts';
import { drawPhrase } from '../../table/phrase.ts';
import { useRouter } from '../../table/routes.ts';

interface ExerciseScreenProps {
  readonly opened: OpenedExercise;
  /** The player has read the introduction already. */
  readonly isRetry?: boolean;
}

/** One attempt at a lesson, a puzzle or a mistake, on the real table. */
export function ExerciseScreen({ opened, isRetry = false }: ExerciseScreenProps): ReactElement {
  const { screens } = useScreen();
  const go = useRouter('replace');
  const { title, intro, task, hint } = opened.exercise;
  const [attempt] = useState(
    () =>
      new Attempt(opened.exercise, {
        think: thinkOnThread,
        settings: readPreferences().settings,
        keep: (entry) => keep([entry]),
      }),
  );
  const { table } = attempt;
  const outcome = useSyncExternalStore(
    useCallback((listener) => table.subscribe(listener), [table]),
    () => attempt.outcome,
  );
  const next = useMemo(() => outcome && opened.next(), [outcome]);
  const [said, say] = useState(isRetry ? undefined : intro);
  const [looksAtBoard, setLooksAtBoard] = useState(false);
  useLayoutEffect(() => () => table.close(), [table]);

  const { sequel } = attempt;
  const ways: Binding[] = [
    ...(next && attempt.mayGoOn
      ? [
          {
            keys: ['n'],
            label: uncapitalized(next.label),
            run: () => go(next.open().then((one) => ({ screen: 'exercise', opened: one }))),
          },
        ]
      : []),
    {
      keys: ['a'],
      label: t`try again`,
      run: () => screens.replace(<ExerciseScreen opened={opened} isRetry />),
    },
    ...(sequel
      ? [{ keys: ['p'], label: t`play on`, run: () => go({ screen: 'play', game: newFork(sequel) }) }]
      : []),
    { keys: ['b'], label: looksAtBoard ? t`result` : t`board`, run: () => setLooksAtBoard(!looksAtBoard) },
    { keys: ['q'], label: t`leave`, run: screens.back },
  ];
  const help: Binding = hint
    ? { keys: ['H'], label: t`hint`, run: () => say(hint) }
    : {
        keys: ['A'],
        label: t`give up`,
        help: t`give up, and see the answer`,
        when: attempt.mayGiveUp,
        run: () => attempt.giveUp(),
      };
  return (
    <>
      <GameScreen table={table}>
        <Task
          title={title}
          task={drawPhrase(task)}
          isOver={outcome !== null}
          bindings={outcome ? ways : [help]}
        />
      </GameScreen>
      {said && !outcome && (
        <Reader
          title={title}
          width={60}
          rows={({ width }) => [...wrapped(said, width), [], ...wrapped(strong(drawPhrase(task)), width)]}
          bindings={[
            {
              keys: ['enter', 'escape', 'q'],
              label: said === intro ? t`start` : t`close`,
              run: () => say(undefined),
            },
          ]}
        />
      )}
      {outcome && !looksAtBoard && (
        <Reader
          title={outcome.headline}
          width={68}
          rows={(room) => [...drawOutcome(outcome, room), ...drawProblems([journalWarning()], room.width)]}
          bindings={ways}
        />
      )}
    </>
  );
}

interface TaskProps {
  readonly title: string;
  readonly task: ReturnType<typeof drawPhrase>;
  readonly isOver: boolean;
  readonly bindings: readonly Binding[];
}

function Task({ title, task, isOver, bindings }: TaskProps): ReactElement {
  const { area } = useScreen();
  const { closeDialog } = useGame();
  useKeys(title, bindings);
  useLayoutEffect(() => void (isOver && closeDialog()), [isOver]);
  const rows = wrapped(task, insideOf(layoutFor(area).side).width);
  const [key] = bindings.filter(({ when }) => when !== false);
  return (
    <Panel
      title={title}
      style={STYLES.accent}
      footnote={key && keyHint(key)}
      height={rows.length + 2}
      flexShrink={1}
      draw={() => rows}
    />
  );
}
