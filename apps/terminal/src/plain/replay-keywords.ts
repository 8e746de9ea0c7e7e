import { verifyRecord, type GameRecord } from '@freehold/engine';
import { matchChoice, matchPlayer } from '@freehold/formats';
import { counted, list, t, textOf, type Phrase } from '@freehold/i18n';
import { describeMismatch, TOPICS } from '@freehold/narration';
import {
  EVERY_LINE,
  filterLog,
  firstFork,
  forkableSeats,
  forkRecord,
  parseStep,
  stepAfterJump,
  TOO_LATE_TO_FORK,
  type Cursor,
  type Direction,
  type LogFilter,
  type Stride,
} from '@freehold/replay';
import { firstWordOf, helpLines, runKeyword, valueOf } from '../table/keywords/keyword.ts';
import type { Keyword, Listener } from '../table/keywords/keyword.ts';
import { showText } from '../table/status.ts';
import { tellChart } from './chart.ts';
import { tellInspection, tellStep } from './replay-lines.ts';

/** Whoever is reading a replay in lines. */
export interface Reader extends Listener {
  readonly cursor: Cursor;
  /** Starts a new game from a record. */
  playOn(fork: GameRecord): void;
  quit(): void;
}

const STRIDES = ['step', 'turn', 'round', 'mark'] as const;
const MOST_LINES_FOUND = 200;

/** Goes to a step and tells it; with `tellsAll`, also each step on the way. */
function travel({ cursor, tell }: Reader, to: number, tellsAll = false): void {
  for (let step = tellsAll ? cursor.view().step + 1 : to; step <= to; step++)
    tell(tellStep(cursor.replay, step));
  cursor.goTo(to);
}

function jump(reader: Reader, stride: Stride, direction: Direction): string | void {
  const { replay } = reader.cursor;
  const from = reader.cursor.view().step;
  const to = stepAfterJump(replay, from, stride, direction);
  if (to !== from) return travel(reader, to, direction > 0 && stride !== 'mark');
  if (stride === 'mark') return direction > 0 ? t`There is no later mark.` : t`There is no earlier mark.`;
  return direction > 0 ? t`This is the last step.` : t`This is the start.`;
}

function jumping(name: string, help: string, direction: Direction): Keyword<Reader> {
  return {
    name,
    takes: `[${STRIDES.join('|')}]`,
    help,
    run: (rest, reader) =>
      jump(reader, valueOf(matchChoice(rest || 'step', STRIDES, t`distance`)), direction),
  };
}

function goTo(rest: string, reader: Reader): string | void {
  const step = parseStep(rest, reader.cursor.replay.lastStep);
  return typeof step === 'string' ? step : travel(reader, step);
}

const withStep = ({ step, phrase }: { step: number; phrase: Phrase }): string => `${step}: ${textOf(phrase)}`;

function listLines({ cursor }: Reader, filter: Partial<LogFilter>): string {
  const log = filterLog(cursor.replay, { ...EVERY_LINE, ...filter });
  if (log.matches === null) return t`Say what to look for, such as: find hotel`;
  const { lines } = log.around(cursor.view().step, MOST_LINES_FOUND / 2);
  const all = counted(log.matches, '# line', '# lines');
  const count =
    lines.length < log.matches ? t`${all}; these are the ${lines.length} around this step.` : `${all}.`;
  return [...lines.map(withStep), count].join('\n');
}

function fork(rest: string, { cursor, playOn }: Reader): string | void {
  const { state } = cursor.view();
  const name = rest.replace(/(^|\s)fresh$/i, '');
  const proposed = firstFork(state, name ? valueOf(matchPlayer(name, state.players)) : undefined);
  if (!proposed) return TOO_LATE_TO_FORK;
  if (!forkableSeats(state).includes(proposed.seat))
    return t`${state.players[proposed.seat].name} is out of the game here.`;
  playOn(forkRecord(cursor.replay, { ...proposed, luck: name === rest ? 'same' : 'fresh' }));
}

const KEYWORDS: readonly Keyword<Reader>[] = [
  jumping('next', t`go forwards; an empty line is one step`, 1),
  jumping('back', t`go back`, -1),
  { name: 'go', takes: 'STEP', help: t`go to a step; the number alone will do`, run: goTo },
  { name: 'start', help: t`go to the start`, run: (_, reader) => travel(reader, 0) },
  { name: 'end', help: t`go to the end`, run: (_, reader) => travel(reader, reader.cursor.replay.lastStep) },
  { name: 'play', help: t`tell the rest of the game`, run: (_, reader) => jump(reader, 'game', 1) },
  {
    name: 'status',
    help: t`everyone's cash, place and deeds`,
    run: (_, { cursor }) => showText(cursor.replay.record, cursor.view().state),
  },
  {
    name: 'inspect',
    help: t`this step's command, its changes and its raw facts`,
    run: (_, { cursor }) => tellInspection(cursor.replay, cursor.view().step),
  },
  {
    name: 'chart',
    help: t`where the game stands in the statechart`,
    run: (_, { cursor }) => tellChart(cursor.replay.momentAt(cursor.view().step)),
  },
  {
    name: 'marks',
    help: t`list the trades, completed groups and bankruptcies`,
    run: (_, { cursor }) => cursor.replay.marks.map(withStep).join('\n') || t`There are none.`,
  },
  {
    name: 'find',
    takes: 'WORDS',
    help: t`list the lines of the log that hold them`,
    run: (text, reader) => listLines(reader, { text }),
  },
  {
    name: 'kind',
    takes: 'KIND',
    help: t`list the lines of a kind: ${list(TOPICS, 'unit')}`,
    run: (rest, reader) => listLines(reader, { topic: valueOf(matchChoice(rest, TOPICS, t`kind`)) }),
  },
  {
    name: 'verify',
    help: t`check every step against the rules`,
    run(_, { cursor: { replay } }) {
      const mismatch = verifyRecord(replay.record);
      return mismatch ? describeMismatch(replay.record, mismatch) : t`Every step is what the rules give.`;
    },
  },
  {
    name: 'fork',
    takes: '[PLAYER] [fresh]',
    help: t`play on from here as a new game, with the same dice or fresh ones`,
    run: fork,
  },
  { name: 'help', help: t`this list`, run: (_, reader) => helpLines(KEYWORDS, reader).join('\n') },
  { name: 'quit', help: t`leave the replay`, run: (_, { quit }) => quit() },
];

/** Does what a typed line asks. Any start of a keyword will do, and means the first in the help that fits. */
export async function obeyInReplay(text: string, reader: Reader): Promise<void> {
  const typed = text
    .trim()
    .replace(/^\?$/, 'help')
    .replace(/^(?=\d)/, 'go ');
  if (typed.startsWith('#')) return;
  const [first, rest] = firstWordOf(typed);
  const keyword = KEYWORDS.find(({ name }) => name.startsWith(first.toLowerCase()));
  const answer = keyword
    ? await runKeyword(keyword, rest, reader)
    : t`A replay has no command "${first.slice(0, 40)}". Type help for the list.`;
  if (answer) reader.tell(answer);
}
