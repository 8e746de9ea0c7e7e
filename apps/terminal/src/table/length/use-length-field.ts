import type { Position } from '@freehold/engine';
import { sentences, t, textOf } from '@freehold/i18n';
import {
  describeEstimate,
  describeLength,
  ESTIMATING,
  LENGTH_ADVICE,
  lengthKey,
  LENGTHS,
  minutesIn,
  SETTLING_MS,
  type LengthEstimate,
} from '@freehold/views';
import { useEffect, useState } from 'react';
import { turned, type Field } from '../../kit/forms/use-form.tsx';
import { startEstimate } from './length-thread.ts';

/** The row that says how long a game would take, and gives it a length. `position` is `null` if it cannot be played. */
export function useLengthField(
  position: Position | null,
  minutes: number | null,
  choose?: (minutes: number | null) => void,
): Field {
  const estimate = useEstimate(position);
  const words = estimate && estimate !== 'working' ? describeEstimate(estimate, minutes) : null;
  const rule = t`When time is up, the round being played is the last.`;
  return {
    label: t`Length`,
    value: describeLength(minutes),
    note: estimate === 'working' ? ESTIMATING : words?.headline,
    help: words?.detail || rule,
    question: textOf(sentences(t`How many minutes? 0 is no limit.`, rule)),
    typed: String(minutes ?? 0),
    turn: choose && ((step) => choose(turned<number | null>(LENGTHS, minutes, step))),
    type:
      choose &&
      ((text) => {
        const length = minutesIn(text);
        if (length !== undefined) choose(length);
        return length === undefined ? LENGTH_ADVICE : null;
      }),
  };
}

function useEstimate(position: Position | null): LengthEstimate | 'working' | null {
  const key = position && lengthKey(position);
  const [answer, setAnswer] = useState<{ key: string; estimate: LengthEstimate | null } | null>(null);
  useEffect(() => {
    if (!position || key === null) return;
    let stop = (): void => clearTimeout(timeout);
    const timeout = setTimeout(() => {
      const running = startEstimate(position);
      stop = running.stop;
      void running.found.catch(() => null).then((estimate) => setAnswer({ key, estimate }));
    }, SETTLING_MS);
    return () => stop();
  }, [key]);
  return key === null ? null : answer?.key === key ? answer.estimate : 'working';
}
