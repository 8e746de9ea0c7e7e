import type { Review } from '@freehold/analysis';
import { percent, t } from '@freehold/i18n';
import { formatChance } from '@freehold/narration';
import { subjectsOf, whyNoReview } from '@freehold/views/review';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { turned } from '../../kit/forms/use-form.tsx';
import { keyHint } from '../../kit/keys/footer.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { flowed, wrapped } from '../../kit/text/block.ts';
import { drawGraph } from '../../kit/text/graph.ts';
import { joined, line, muted, styled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { chancesGraph } from '../../table/review/chances-graph.ts';
import { keepMistakes } from '../../table/review/keep-review.ts';
import { passagesOf, type Passage } from '../../table/review/passages.ts';
import { startReview } from '../../table/review/review-thread.ts';
import { toExercise, useRouter } from '../../table/routes.ts';
import { pieceOf } from '../../table/seats.ts';
import type { Study } from './study.ts';

const MOST_GRAPH_ROWS = 12;

/** A game's review: the graph of chances with a line at the cursor, over what there is to say. */
export function ReviewPanel({ cursor, view, fork }: Study): ReactElement {
  const { replay } = cursor;
  const { screens } = useScreen();
  const go = useRouter('open');
  const [subjects] = useState(() => subjectsOf(replay));
  const [subject, setSubject] = useState(subjects[0]);
  const [trouble, setTrouble] = useState(() => whyNoReview(replay));
  const [review, setReview] = useState<Review | null>(null);
  const [isStopped, setIsStopped] = useState(false);
  const [chosen, setChosen] = useState(0);
  const graph = useMemo(() => review && chancesGraph(replay, review), [review?.chances.length]);
  const passages = useMemo(() => (review ? passagesOf(replay, review, subject) : []), [review, subject]);
  const isWhole = review?.progress === 1;
  const passage: Passage | undefined = passages[chosen];

  useLayoutEffect(() => {
    if (isStopped || trouble) return;
    const { whole, stop } = startReview(replay.record, setReview);
    whole.catch((error: Error) => setTrouble(t`The review failed: ${error.message}`));
    return stop;
  }, [isStopped]);
  useLayoutEffect(() => {
    if (isWhole && view.step === 0 && chosen === 0) choose(0);
  }, [isWhole]);

  function choose(place: number): void {
    const next = Math.max(0, Math.min(place, passages.length - 1));
    setChosen(next);
    cursor.pause();
    if (passages[next]?.step !== undefined) cursor.goTo(passages[next].step);
  }
  const move = {
    keys: ['up', 'down', 'k', 'j'],
    label: t`choose`,
    help: t`go to the previous or the next point of the review`,
    run: (key: string) => choose(chosen + (key === 'up' || key === 'k' ? -1 : 1)),
  };
  const retry = {
    keys: ['t', 'enter'],
    label: t`try it again`,
    help: t`play on from just before the chosen decision`,
    when: passage?.told !== undefined,
    run: () => fork(passage?.told?.from, passage?.told?.seat),
  };
  const whose = {
    keys: ['p'],
    label: t`player`,
    help: t`show the next player's decisions`,
    run: () => (setSubject(turned(subjects, subject, 1)), setChosen(0)),
  };
  const stop = {
    keys: ['x'],
    label: isStopped ? t`start again` : t`stop`,
    help: t`stop the review, or start it again`,
    when: !isWhole && !trouble,
    run: () => setIsStopped(!isStopped),
  };
  const practise = {
    keys: ['m'],
    label: t`mistakes`,
    help: t`learn from these mistakes, as puzzles`,
    when: isWhole,
    run: () =>
      review && keepMistakes(replay, review, subject.seats) > 0
        ? go(toExercise({ to: 'mistakes' }))
        : screens.tell(t`No error here was big enough to make a puzzle of.`),
  };
  useKeys(t`Review`, [move, retry, practise, { ...whose, shown: 'help' }, stop]);

  const draw: Draw = (area) => {
    if (trouble || !graph || !review)
      return wrapped(muted(trouble ?? t`Working out the chances…`), area.width);
    const chances = review.chances[view.step] ?? [];
    const rows = Math.min(MOST_GRAPH_ROWS, Math.floor(area.height * 0.3));
    const now = chances.map((chance, seat) =>
      line(pieceOf(view.state, seat, true), ' ', formatChance(chance)),
    );
    const place = view.step / Math.max(1, review.chances.length - 1);
    const top = [
      ...(rows < 3 ? [] : drawGraph({ ...graph, ends: undefined, cursor: place }, { ...area, height: rows })),
      ...flowed(now, area.width),
    ];
    return [...top, ...drawPassages(passages, chosen, area.width, area.height - top.length)];
  };
  const done = percent(Math.floor((review?.progress ?? 0) * 100) / 100, 0);
  const progress = isStopped ? t`stopped at ${done}` : done;
  return (
    <Panel
      title={review?.misfit ? t`Review (approximate)` : t`Review`}
      note={!isWhole && !trouble && styled(progress, STYLES.accent)}
      footnote={joined([whose, { keys: ['r'], label: t`board` }].map(keyHint), '  ')}
      flexGrow={1}
      draw={draw}
    />
  );
}

/** As many passages as fit, scrolled no further than the chosen one needs. */
function drawPassages(passages: readonly Passage[], chosen: number, width: number, height: number): Line[] {
  const blocks = passages.map(({ heading, paragraphs }, place) => {
    const margin = place === chosen ? styled('▌ ', STYLES.accent) : '  ';
    const rows = paragraphs
      .flatMap((paragraph) => wrapped(paragraph, width - 2))
      .map((row) => line(margin, row));
    return [line(), ...(heading ? [line(heading)] : []), ...rows];
  });
  const start = blocks.slice(0, chosen).flat().length;
  const end = start + (blocks[chosen]?.length ?? 0);
  const first = end <= height ? 0 : Math.min(start + 1, end - Math.floor((height + end - start) / 2));
  return blocks.flat().slice(first, first + height);
}
