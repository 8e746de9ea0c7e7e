import type { Command, GameState, Refusal } from '@freehold/engine';

/** The stable name of something wrong with a file, a command or a setting. */
export type ProblemCode =
  | 'not-text'
  | 'past-limit'
  | 'bad-syntax'
  | 'unknown-key'
  | 'repeated-key'
  | 'missing-key'
  | 'bad-value'
  | 'bad-name'
  | 'unknown-name'
  | 'ambiguous-name'
  | 'bad-command'
  | 'not-in-rules'
  | 'impossible-position'
  | 'unworkable-board'
  | 'unreadable-board'
  | 'not-a-game'
  | 'refused-move'
  | 'newer-version'
  | 'damaged-record'
  | 'torn-line'
  | 'unknown-heading'
  | 'assumed';

/** The keys and list places that lead to a value. */
export type Path = readonly (string | number)[];

/** What is wrong with some input, and where. */
export interface Problem {
  readonly code: ProblemCode;
  /** The cause in words, without the file or the line. */
  readonly message: string;
  /** Counted from 1. */
  readonly line?: number;
  /** The value at fault, such as `['players', 0, 'cash']`. */
  readonly path?: Path;
  /** The board file that the cause lies in, as the position file spells it. */
  readonly file?: string;
  /** Which of a position file's moves the rules refused, from 1. */
  readonly move?: number;
  /** That move, with all that is needed to explain its refusal. */
  readonly refused?: { readonly state: GameState; readonly command: Command; readonly refusal: Refusal };
}

/** What every parser returns. */
export type Parsed<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

/** Carries a problem from deep in a reader to `attempt`. It never leaves this package. */
class Rejection {
  readonly problem: Problem;

  constructor(problem: Problem) {
    this.problem = problem;
  }
}

/** Stops reading. */
export function reject(code: ProblemCode, message: string, where: Partial<Problem> = {}): never {
  throw new Rejection({ ...where, code, message });
}

/** Stops reading at something that no game could have led to. */
export function impossible(path: Path, message: string): never {
  return reject('impossible-position', message, { path });
}

/** Stops reading at something that keeps a board from being played. */
export function unworkable(path: Path, message: string): never {
  return reject('unworkable-board', message, { path });
}

/** The problem that a reader stopped at. Anything else that was thrown is a fault, and goes on its way. */
function problemIn(thrown: unknown): Problem {
  if (thrown instanceof Rejection) return thrown.problem;
  throw thrown;
}

/** Runs a reader, and turns its rejection into a result. */
export function attempt<Value>(read: () => Value): Parsed<Value> {
  try {
    return { ok: true, value: read() };
  } catch (thrown) {
    return { ok: false, problem: problemIn(thrown) };
  }
}

/** `attempt`, for a reader that waits. */
export function attemptAsync<Value>(read: () => Promise<Value>): Promise<Parsed<Value>> {
  return read().then(
    (value) => ({ ok: true, value }),
    (thrown) => ({ ok: false, problem: problemIn(thrown) }),
  );
}

/** Runs a check, and gives what it found, if anything. */
export function problemOf(check: () => void): Problem | null {
  const result = attempt(check);
  return result.ok ? null : result.problem;
}

/** Passes a rejection on, with more said about it. */
export function amend(thrown: unknown, more: (problem: Problem) => Partial<Problem>): never {
  const problem = problemIn(thrown);
  throw new Rejection({ ...problem, ...more(problem) });
}

/** Passes a rejection on, as one about a part of a larger value. */
export function rejectInside(path: Path, thrown: unknown): never {
  return amend(thrown, (problem) => ({ path: [...path, ...(problem.path ?? [])] }));
}

/** Reads a part of a larger value, so that a rejection says which. */
export function inside<Value>(path: Path, read: () => Value): Value {
  try {
    return read();
  } catch (thrown) {
    return rejectInside(path, thrown);
  }
}

/** Reads one line of a file, so that a rejection says which. */
export function atLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (thrown) {
    return amend(thrown, (problem) => ({ line: problem.line ?? line }));
  }
}
