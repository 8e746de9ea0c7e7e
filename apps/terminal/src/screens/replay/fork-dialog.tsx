import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LEVELS } from '@freehold/narration';
import { forkableSeats, leavesOtherPeople, LUCK_CAPTIONS, type Fork } from '@freehold/replay';
import { useState, type ReactElement } from 'react';
import { turned, useForm, type Field } from '../../kit/forms/use-form.tsx';
import { Dialog } from '../../kit/screen/pane.tsx';
import { useDialogKeys } from '../../kit/screen/use-keys.ts';
import { describePlayedBy } from '../../table/captions.ts';
import { badgeOf } from '../../table/seats.ts';

const STAND_INS = [...LEVELS, null];

interface ForkDialogProps {
  readonly state: GameState;
  readonly proposed: Fork;
  readonly onFork: (fork: Fork) => void;
  readonly close: () => void;
}

/** Asks which seat to take, and with which dice. */
export function ForkDialog({ state, proposed, onFork, close }: ForkDialogProps): ReactElement {
  const [fork, setFork] = useState(proposed);
  const { seat, luck, standIn } = fork;
  const others: Field = {
    label: t`Other people`,
    value: standIn ? t`computer (${describePlayedBy(standIn)})` : t`people at this keyboard`,
    help: t`Who takes the seats that other people had.`,
    turn: (step) => setFork({ ...fork, standIn: turned<string | null>(STAND_INS, standIn, step) }),
  };
  const form = useForm([
    {
      label: t`Play as`,
      value: badgeOf(state, seat),
      help: t`This starts a new game. The record is left alone.`,
      turn: (step) => setFork({ ...fork, seat: turned(forkableSeats(state), seat, step) }),
    },
    {
      label: t`Luck`,
      value: LUCK_CAPTIONS[luck].label,
      help: LUCK_CAPTIONS[luck].help,
      turn: () => setFork({ ...fork, luck: luck === 'same' ? 'fresh' : 'same' }),
    },
    ...(leavesOtherPeople(state, fork) ? [others] : []),
  ]);
  useDialogKeys(t`Fork`, [
    { keys: ['enter'], label: t`play on`, run: () => (close(), onFork(fork)) },
    ...form.bindings.slice(1),
    { keys: ['escape', 'q'], label: t`cancel`, run: close },
  ]);
  return <Dialog title={t`Play on from step ${fork.step}`} width={58} draw={form.draw} />;
}
