const MOST_UNDOS = 200;

/** Something that is being edited, with what can be undone and redone. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  /** What has been undone, the next to be redone first. */
  readonly future: readonly Value[];
  /** The field that the last change was typed in. */
  readonly field: string | null;
}

/** A history with nothing to undo. */
export function historyOf<Value>(present: Value): History<Value> {
  return { past: [], present, future: [], field: null };
}

/** The history after a change. A run of changes in one `field` is undone as one. */
export function changed<Value>(
  history: History<Value>,
  present: Value,
  field: string | null = null,
): History<Value> {
  const goesOn = field !== null && field === history.field;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MOST_UNDOS);
  return { past, present, future: [], field };
}

/** The history one change back, if there is one. */
export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return {
    past: past.slice(0, -1),
    present: past[past.length - 1],
    future: [present, ...future],
    field: null,
  };
}

/** The history one change on, if one has been undone. */
export function redone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1), field: null };
}
