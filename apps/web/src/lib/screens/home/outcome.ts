/** A sentence on what came of opening some files. */
export interface Outcome {
  readonly tone: 'good' | 'info' | 'danger';
  readonly text: string;
}

/** The outcome for so many things; none if there are none. */
export function told(count: number, tone: Outcome['tone'], text: string): Outcome[] {
  return count > 0 ? [{ tone, text }] : [];
}
