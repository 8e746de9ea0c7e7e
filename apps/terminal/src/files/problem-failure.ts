import type { Parsed } from '@freehold/formats';
import { describeProblem } from '@freehold/narration';
import { Failure } from '../frame/failure.ts';

/** What was read from a file; or its problem, thrown as a failure with the file's name and line. */
export function fromFile<Value>(parsed: Parsed<Value>, file: string): Value {
  if (parsed.ok) return parsed.value;
  const { code, line, move } = parsed.problem;
  throw new Failure({ code, message: describeProblem(parsed.problem), file, line, move });
}

/** What was read from a flag; or its problem, thrown as wrong usage. */
export function fromFlag<Value>(parsed: Parsed<Value>, flag: string): Value {
  if (parsed.ok) return parsed.value;
  throw new Failure({ code: 'usage', message: `${flag}: ${parsed.problem.message}` });
}
