import { verifyRecord, type GameRecord } from '@freehold/engine';
import { matchChoice, matchPlayer } from '@freehold/formats';
import { counted, textOf } from '@freehold/i18n';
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
import { tellChart } from './chart.ts';
import { showText } from '../table/status.ts';
import { firstWordOf, helpLine } from '../table/keywords/keyword.ts';
import { tellInspection, tellStep } from './replay-lines.ts';

/** Whoever is reading a replay in lines. */
export interface Reader {
  readonly cursor: Cursor;
  say(text: string): void;
  /** Starts a new game from a record. */
  playOn(fork: GameRecord): void;
  quit(): void;
}

interface ReplayKeyword {
  readonly takes?: string;
  readonly help: string;
  /** Acts on the rest of the line, and gives what to say. */
  readonly run: (rest: string, reader: Reader) => string | void;
}

const STRIDES = ['step', 'turn', 'round', 'mark'] as const;
const MOST_LINES_FOUND = 200;

/** Goes to a step and tells it; with `tellsAll`, also each step on the way. */
function travel({ cursor, say }: Reader, to: number, tellsAll = false): void {
  for (let step = tellsAll ? cursor.view().step + 1 : to; step <= to; step++)
    say(tellStep(cursor.replay, step));
  cursor.goTo(to);
}

function jump(reader: Reader, stride: Stride, direction: Direction): string | void {
  const { replay } = reader.cursor;
  const from = reader.cursor.view().step;
  const to = stepAfterJump(replay, from, stride, direction);
  if (to !== from) return travel(reader, to, direction > 0 && stride !== 'mark');
  if (stride === 'mark') return `There is no ${direction > 0 ? 'later' : 'earlier'} mark.`;
  return direction > 0 ? 'This is the last step.' : 'This is the start.';
}

function jumping(direction: Direction): ReplayKeyword['run'] {
  return (rest, reader) => {
    const stride = matchChoice(rest || 'step', STRIDES, 'distance');
    return stride.ok ? jump(reader, stride.value, direction) : stride.problem.message;
  };
}

function goTo(rest: string, reader: Reader): string | void {
  const step = parseStep(rest, reader.cursor.replay.lastStep);
  return typeof step === 'string' ? step : travel(reader, step);
}

function listLines({ cursor }: Reader, filter: Partial<LogFilter>): string {
  const log = filterLog(cursor.replay, { ...EVERY_LINE, ...filter });
  if (log.matches === null) return 'Say what to look for, such as: find hotel';
  const { lines } = log.around(cursor.view().step, MOST_LINES_FOUND / 2);
  const part = lines.length < log.matches ? `; these are the ${lines.length} around this step` : '';
  return [
    ...lines.map(({ step, phrase }) => `${step}: ${textOf(phrase)}`),
    `${counted(log.matches, '# line', '# lines')}${part}.`,
  ].join('\n');
}

function fork(rest: string, { cursor, playOn }: Reader): string | void {
  const { state } = cursor.view();
  const name = rest.replace(/(^|\s)fresh$/i, '');
  const seat = name ? matchPlayer(name, state.players) : null;
  if (seat && !seat.ok) return seat.problem.message;
  const proposed = firstFork(state, seat?.value);
  if (!proposed) return TOO_LATE_TO_FORK;
  if (!forkableSeats(state).includes(proposed.seat))
    return `${state.players[proposed.seat].name} is out of the game here.`;
  playOn(forkRecord(cursor.replay, { ...proposed, luck: name === rest ? 'same' : 'fresh' }));
}

const WORDS: Readonly<Record<string, ReplayKeyword>> = {
  next: { takes: `[${STRIDES.join('|')}]`, help: 'go forwards; an empty line is one step', run: jumping(1) },
  back: { takes: `[${STRIDES.join('|')}]`, help: 'go back', run: jumping(-1) },
  go: { takes: 'STEP', help: 'go to a step; the number alone will do', run: goTo },
  start: { help: 'go to the start', run: (_, reader) => travel(reader, 0) },
  end: { help: 'go to the end', run: (_, reader) => travel(reader, reader.cursor.replay.lastStep) },
  play: { help: 'tell the rest of the game', run: (_, reader) => jump(reader, 'game', 1) },
  status: {
    help: "everyone's cash, place and deeds",
    run: (_, { cursor }) => showText(cursor.replay.record, cursor.view().state),
  },
  inspect: {
    help: "this step's command, its changes and its raw facts",
    run: (_, { cursor }) => tellInspection(cursor.replay, cursor.view().step),
  },
  chart: {
    help: 'where the game stands in the statechart',
    run: (_, { cursor }) => tellChart(cursor.replay.momentAt(cursor.view().step)),
  },
  marks: {
    help: 'list the trades, completed groups and bankruptcies',
    run: (_, { cursor }) =>
      cursor.replay.marks.map(({ step, phrase }) => `${step}: ${textOf(phrase)}`).join('\n') ||
      'There are none.',
  },
  find: {
    takes: 'WORDS',
    help: 'list the lines of the log that hold them',
    run: (text, reader) => listLines(reader, { text }),
  },
  kind: {
    takes: 'KIND',
    help: `list the lines of a kind: ${TOPICS.join(', ')}`,
    run(rest, reader) {
      const topic = matchChoice(rest, TOPICS, 'kind');
      return topic.ok ? listLines(reader, { topic: topic.value }) : topic.problem.message;
    },
  },
  verify: {
    help: 'check every step against the rules',
    run(_, { cursor: { replay } }) {
      const mismatch = verifyRecord(replay.record);
      return mismatch ? describeMismatch(replay.record, mismatch) : 'Every step is what the rules give.';
    },
  },
  fork: {
    takes: '[PLAYER] [fresh]',
    help: 'play on from here as a new game, with the same dice or fresh ones',
    run: fork,
  },
  help: {
    help: 'this list',
    run: () =>
      Object.entries(WORDS)
        .map(([name, word]) => helpLine({ name, ...word }))
        .join('\n'),
  },
  quit: { help: 'leave the replay', run: (_, { quit }) => quit() },
};

/** Does what a typed line asks. Any start of a word will do, and means the first in the help that fits. */
export function obeyInReplay(text: string, reader: Reader): void {
  const typed = text
    .trim()
    .replace(/^\?$/, 'help')
    .replace(/^(?=\d)/, 'go ');
  if (typed.startsWith('#')) return;
  const [first, rest] = firstWordOf(typed);
  const name = Object.keys(WORDS).find((word) => word.startsWith(first.toLowerCase()));
  const answer = name
    ? WORDS[name].run(rest, reader)
    : `A replay has no command "${first.slice(0, 40)}". Type help for the list.`;
  if (answer) reader.say(answer);
}
