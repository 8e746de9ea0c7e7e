import { t } from '@freehold/i18n';
import {
  coursesOf,
  PROGRESS_WORDS as WORDS,
  suggestionsFor,
  summaryOf,
  type Destination,
} from '@freehold/learning/progress';
import { describeWhen } from '@freehold/narration';
import { shellWord } from '../../files/farewell.ts';
import type { Learner } from '../../files/learner.ts';
import { bar } from '../../kit/text/bar.ts';
import { inColumns, wrapped } from '../../kit/text/block.ts';
import { drawGraph } from '../../kit/text/graph.ts';
import { line, muted, strong, styled, type Line, type Text } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import type { Page } from './page.ts';

const [BAR, GRAPH_ROWS, GAMES_SHOWN] = [12, 6, 8];

/** A player's progress, and what to try next. */
export function drawProgress(learner: Learner, { width, display }: Page): Line[] {
  const summary = summaryOf(learner.entries, learner.now);
  const { levels, games, reviewed, weaknesses } = summary;
  const part = (words: { title: string; note?: string; empty?: string }, rows: readonly Line[]): Line[] => [
    [],
    styled(words.title, STYLES.accent),
    ...(rows.length > 0 && words.note ? wrapped(muted(words.note), width) : []),
    ...(rows.length > 0 ? rows : wrapped(muted(words.empty ?? ''), width)),
  ];
  const table = (rows: Text[][]): Line[] => inColumns(rows, ['left', 'left', 'left', 'left']);
  const filled = (share: number): Text => (display ? bar(share, BAR, STYLES.good, display) : '');
  const values = reviewed.map(({ accuracy }) => accuracy);
  const graph = { series: [{ values, color: STYLES.good.color, mark: '*' }], top: 100, formatValue: String };
  return [
    ...table(
      WORDS.figures(summary, learner.lessons).map(({ label, figure, basis }) => [
        label,
        strong(figure),
        muted(basis),
      ]),
    ),
    ...part(
      { title: t`What to try next` },
      suggestionsFor(summary, learner).flatMap(({ label, destination }) =>
        wrapped(line(t`${label}.`, ' ', muted(commandFor(destination))), width, 2),
      ),
    ),
    ...part(
      WORDS.levels,
      table(
        levels.map(({ label, words, won, played, aside }) => [
          label,
          words,
          filled(won / played),
          muted(aside ?? ''),
        ]),
      ),
    ),
    ...part(WORDS.accuracy, [
      ...(display && values.length > 1
        ? drawGraph(graph, { width: Math.min(width, 60), height: GRAPH_ROWS, display })
        : []),
      ...(values.length > 0 ? wrapped(values.join(', '), width) : []),
    ]),
    ...part(
      WORDS.weaknesses,
      table(weaknesses.map(({ label, loss, words }) => [label, words, filled(loss / weaknesses[0].loss)])),
    ),
    ...part(
      WORDS.games,
      table(
        games
          .slice(-GAMES_SHOWN)
          .reverse()
          .map(({ words, marks, accuracy, at }) => [
            words,
            muted(describeWhen(at, learner.now)),
            accuracy === null ? '' : t`Accuracy ${accuracy}`,
            styled(marks.join(', '), STYLES.accent),
          ]),
      ),
    ),
  ];
}

/** The lessons, each with its number, its name, and whether it is done. */
export function drawLessons(learner: Learner): Line[] {
  const [{ items }] = coursesOf(summaryOf(learner.entries, learner.now), learner);
  const rows = items.map(({ number, label, isDone }, place) => [
    `${number}.`,
    label,
    muted(learner.lessons[place].id),
    styled(isDone ? t`Done` : '', STYLES.good),
  ]);
  return inColumns(rows, ['right', 'left', 'left', 'left']);
}

/** The command line that leads to a destination. */
function commandFor(destination: Destination): string {
  const words = ((): string[] => {
    switch (destination.to) {
      case 'lesson':
        return ['learn', destination.id];
      case 'puzzle':
        return destination.theme ? ['puzzle', '--theme', destination.theme] : ['puzzle', 'next'];
      case 'daily':
      case 'mistakes':
        return ['puzzle', destination.to];
      case 'review':
        return ['review', shellWord(destination.save)];
      case 'game':
        return ['play', '--players', [t`Ada`, ...Array(3).fill(`bot:${destination.level}`)].join()];
    }
  })();
  return ['freehold', ...words].join(' ');
}
