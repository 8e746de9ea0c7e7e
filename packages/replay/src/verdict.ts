import { verifyStepByStep, type GameRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeMismatch } from '@freehold/narration';

/** Whether a record is what the rules give. */
export interface Verdict {
  /** The first step that is not; `null` if all are. */
  readonly wrongStep: number | null;
  /** A few words for a badge. */
  readonly label: string;
  /** How it differs, in one line or several. */
  readonly details: string;
}

/** Short enough that a key pressed meanwhile is still answered within its frame. */
const SLICE_MS = 6;

const FOLLOWS_THE_RULES: Verdict = {
  wrongStep: null,
  label: t`Verified`,
  details: t`Every step is what the rules give for its command and luck.`,
};

/** Verifies a record a slice at a time, between whatever else the app does. Gives the function that stops this. */
export function verifyInBackground(record: GameRecord, onVerdict: (verdict: Verdict) => void): () => void {
  const checking = verifyStepByStep(record);
  let timer = setTimeout(work);

  function work(): void {
    const deadline = performance.now() + SLICE_MS;
    let next = checking.next();
    while (!next.done && performance.now() < deadline) next = checking.next();
    if (!next.done) timer = setTimeout(work);
    else if (!next.value) onVerdict(FOLLOWS_THE_RULES);
    else {
      const { kind, step } = next.value;
      const label = kind === 'seed' ? t`Wrong seed` : t`Differs at step ${step}`;
      onVerdict({ wrongStep: step, label, details: describeMismatch(record, next.value) });
    }
  }
  return () => clearTimeout(timer);
}
