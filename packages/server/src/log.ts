/** Takes one structured line of the server's log. Tokens and whole room ids never reach it. */
export type Log = (level: 'info' | 'warn' | 'error', event: string, fields?: object) => void;

/** Writes each line to standard error as one JSON object. */
export const jsonLog: Log = (level, event, fields) => {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
};

/** Enough of a room's id to follow it through the log, and too little to enter it. */
export function roomLabel(id: string): string {
  return id.slice(0, 6);
}

/** What was thrown, in words. */
export function causeOf(thrown: unknown): string {
  if (thrown instanceof AggregateError) return causeOf(thrown.errors[0]);
  return thrown instanceof Error ? thrown.message : String(thrown);
}
