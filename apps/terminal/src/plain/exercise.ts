import { t, textOf } from '@freehold/i18n';
import { Attempt } from '@freehold/learning/exercises';
import { EXACT_SETTINGS } from '@freehold/table';
import { journalWarning, keep } from '../files/journal.ts';
import { learnerOf, readCourse } from '../files/learner.ts';
import { newFork } from '../files/saved-game.ts';
import { thinkOnThread } from '../files/think-thread.ts';
import { printLine } from '../kit/text/printable.ts';
import { obeyKeyword, type Keyword } from '../table/keywords/keyword.ts';
import type { OpenedExercise } from '../table/learning/exercises.ts';
import { drawOutcome } from '../table/learning/outcome.ts';
import { inWords, PLAIN_PAGE } from '../table/learning/page.ts';
import { drawLessons } from '../table/learning/progress.ts';
import { showText } from '../table/status.ts';
import { Conversation } from './conversation.ts';
import { playInLines } from './game.ts';
import { playSavedInLines } from './play.ts';

/** Prints the lessons. */
export async function listLessons(): Promise<void> {
  printLine(inWords(drawLessons(learnerOf(await readCourse()))));
}

/** Plays an exercise in lines, and then each one that the player goes on to. */
export async function exerciseInLines(
  first: OpenedExercise,
  conversation = new Conversation(),
): Promise<void> {
  const onward: { opened: OpenedExercise | null; playOn?: () => Promise<void> } = { opened: first };
  while (onward.opened) {
    const { opened } = onward;
    const { sequel } = await attemptInLines(opened, conversation);
    const next = opened.next();
    const offered: (Keyword<null> | null)[] = [
      next && { name: 'next', help: next.label, run: async () => void (onward.opened = await next.open()) },
      { name: 'again', help: t`Try again`, run: () => void (onward.opened = opened) },
      sequel && {
        name: 'play',
        help: t`Play on`,
        run: () => void (onward.playOn = () => playSavedInLines(newFork(sequel), conversation)),
      },
      { name: 'quit', help: t`Leave`, run: () => conversation.close() },
    ];
    const keywords = offered.filter((keyword) => keyword !== null);
    onward.opened = null;
    if (!conversation.isOver)
      conversation.tell(t`Type one of: ${keywords.map(({ name, help }) => `${name} (${help})`).join(', ')}.`);
    for (let text; !onward.opened && !onward.playOn && (text = await conversation.ask()) !== null;) {
      const problem = await obeyKeyword(text, keywords, null);
      if (problem) conversation.tell(problem);
    }
  }
  await onward.playOn?.();
  conversation.close();
}

async function attemptInLines({ exercise }: OpenedExercise, conversation: Conversation): Promise<Attempt> {
  const { title, intro, task, hint } = exercise;
  const attempt = new Attempt(exercise, {
    think: thinkOnThread,
    settings: EXACT_SETTINGS,
    keep: (entry) => keep([entry]),
  });
  const { record, state } = attempt.table.view();
  const keywords: Keyword[] = [
    { name: 'task', help: t`what you are to do`, run: () => textOf(task) },
    { name: 'clue', help: t`a hint for this lesson`, when: () => hint !== undefined, run: () => hint },
    {
      name: 'answer',
      help: t`give up, and see the answer`,
      when: () => attempt.mayGiveUp,
      run: () => attempt.giveUp(),
    },
  ];
  const opening = [
    title,
    ...(intro ? [intro] : []),
    showText(record, state),
    textOf(task),
    t`Type help for the commands.`,
  ];
  await playInLines(attempt.table, {
    keywords,
    conversation,
    opening,
    until: () => attempt.outcome !== null,
  });
  attempt.table.close();
  const { outcome } = attempt;
  if (outcome)
    conversation.tell(
      inWords([
        t`${outcome.headline}.`,
        ...drawOutcome(outcome, PLAIN_PAGE),
        journalWarning() ?? '',
      ]).trimEnd(),
    );
  return attempt;
}
