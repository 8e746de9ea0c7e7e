import { foldRecord, isStep, type Command, type GameRecord } from '@freehold/engine';
import { matchPlayer, parseCommand, readGame, type Parsed } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { describeProblem } from '@freehold/narration';
import { freshSeed } from '@freehold/table';
import type { Exercise, Outcome, Row } from '../exercises/exercise.ts';
import { mark, type Answer, type Marked } from './marking.ts';
import { replyIn, settles, type Question, type Reply } from './reply.ts';
import type { MinedPuzzle, StoredPuzzle } from './stored.ts';
import { describeDifficulty, THEME_CAPTIONS } from './themes.ts';
import { describeReasons } from './reasons.ts';
import { describeAnswer, describeRange, describeTask } from './wording.ts';

/** A puzzle that has been read. */
export interface OpenPuzzle {
  readonly record: GameRecord;
  readonly question: Question;
  readonly answers: readonly Answer[];
}

/** Reads a puzzle's position and answers, with fresh luck for whatever follows. It rejects if they cannot be read. */
export async function readPuzzle(puzzle: StoredPuzzle, seed = freshSeed()): Promise<OpenPuzzle> {
  const { record } = valueOf(
    await readGame(JSON.stringify(puzzle.position), '', { seed, overrides: { seed } }),
  );
  const state = foldRecord(record);
  const seat = valueOf(matchPlayer(puzzle.player, state.players));
  if (state.wait?.seat !== seat)
    throw new Error(t`This puzzle is damaged: its player has nothing to decide.`);
  const read = (text: string): Command => valueOf(parseCommand(text, state, seat));
  const answers = puzzle.answers.map((answer) => ({ ...answer, commands: answer.commands.map(read) }));
  return { record, question: { theme: puzzle.theme, state, seat }, answers };
}

/** A shipped puzzle, or one of the player's own mistakes, ready to be played. */
export async function openPuzzle(puzzle: StoredPuzzle | MinedPuzzle): Promise<Exercise> {
  const open = await readPuzzle(puzzle);
  const { record, question, answers } = open;
  const { id, theme } = puzzle;
  const mined = 'rating' in puzzle ? puzzle : null;
  const since = ({ entries }: GameRecord): GameRecord['entries'] => entries.slice(record.entries.length);
  const basis = mined
    ? t`This puzzle is computer-generated. Its chances come from hundreds of whole games, with expert in every seat.`
    : t`From your own game. The chances are estimates, from its review.`;
  return {
    kind: mined ? 'puzzle' : 'mistake',
    id,
    title: mined
      ? t`Puzzle ${id} · ${describeDifficulty(mined.rating)}`
      : t`Your mistake · ${THEME_CAPTIONS[theme].label}`,
    task: describeTask(question, answers),
    record,
    isDone: (played) => since(played).some((entry) => isStep(entry) && settles(question, entry)),
    outcomeOf: (played) => ({
      ...outcomeOf(open, played && replyIn(question, since(played)), !mined),
      basis,
    }),
    entryFor: ({ isSuccess: solved }, at) =>
      mined ? { type: 'puzzle', id, at, solved, rating: mined.rating } : { type: 'retry', id, at, solved },
  };
}

function outcomeOf(
  { question, answers }: OpenPuzzle,
  reply: Reply | null,
  isMistake: boolean,
): Omit<Outcome, 'basis'> {
  const marked = reply && mark(question, answers, reply);
  const rows = answers.map((answer): Row => ({
    label: describeAnswer(question, answer.commands),
    chance: answer.chance,
    isRight: answer.right,
    note:
      answer === marked?.answer
        ? t`Your answer`
        : isMistake && answer === answers[1]
          ? t`In your game`
          : null,
  }));
  if (reply && marked && !marked.answer) {
    const { chance, isRight } = marked;
    rows.push({
      label: describeAnswer(question, reply.commands),
      chance,
      isRight,
      note: t`Your answer: an estimate`,
    });
  }
  return {
    isSuccess: marked?.isRight ?? false,
    headline: marked ? headlineOf(marked) : t`The answer`,
    checks: [],
    advice: [],
    rows: rows.sort((one, other) => other.chance - one.chance),
    reasons: [describeReasons(question, answers), describeRange(question, answers[0])].filter(
      (paragraph) => paragraph !== null,
    ),
  };
}

function headlineOf({ isRight, answer, amount }: Marked): string {
  if (amount === 'dearer') return isRight ? t`Right, though dear` : t`The right idea, but too dear`;
  if (!isRight) return t`There was better`;
  return answer || amount ? t`Right` : t`That works too`;
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Error(t`This puzzle is damaged: ${describeProblem(parsed.problem)}`);
  return parsed.value;
}
