import { verifyStepByStep, type GameRecord } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeMismatch } from '@freehold/narration';
import { inSlices } from './slices.ts';

/** Whether a record is what the rules give. */
export interface Verdict {
  /** The first step that is not; `null` if all are. */
  readonly wrongStep: number | null;
  /** A few words for a badge. */
  readonly label: string;
  /** How it differs, in one line or several. */
  readonly details: string;
}

const FOLLOWS_THE_RULES: Verdict = {
  wrongStep: null,
  label: t`Verified`,
  details: t`Every step is what the rules give for its command and luck.`,
};

/** Verifies a record a slice at a time, between whatever else the app does. Gives the function that stops this. */
export function verifyInBackground(record: GameRecord, onVerdict: (verdict: Verdict) => void): () => void {
  return inSlices(verifyStepByStep(record), (mismatch) => {
    if (!mismatch) return onVerdict(FOLLOWS_THE_RULES);
    const { kind, step } = mismatch;
    const label = kind === 'seed' ? t`Wrong seed` : t`Differs at step ${step}`;
    onVerdict({ wrongStep: step, label, details: describeMismatch(record, mismatch) });
  });
}
