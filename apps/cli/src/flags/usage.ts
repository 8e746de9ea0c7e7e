import type { Parsed } from '@freehold/formats';
import { Failure } from '@freehold/terminal/failure';

/** The failure of a wrong command line. */
export function usage(message: string): Failure {
  return new Failure({ code: 'usage', message });
}

/** What was read from a flag; or its problem, thrown as wrong usage. */
export function fromFlag<Value>(parsed: Parsed<Value>, flag: string): Value {
  if (parsed.ok) return parsed.value;
  throw usage(`${flag}: ${parsed.problem.message}`);
}
