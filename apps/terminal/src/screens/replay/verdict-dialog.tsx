import { t } from '@freehold/i18n';
import type { Cursor, Verdict } from '@freehold/replay';
import type { ReactElement } from 'react';
import { Dialog } from '../../kit/screen/pane.tsx';
import { useDialogKeys } from '../../kit/screen/use-keys.ts';
import { wrapped } from '../../kit/text/block.ts';

interface VerdictDialogProps {
  readonly verdict: Verdict;
  readonly cursor: Cursor;
  readonly close: () => void;
}

/** How a record differs from what the rules give, with the way to that step. */
export function VerdictDialog({ verdict, cursor, close }: VerdictDialogProps): ReactElement {
  const { wrongStep, label, details } = verdict;
  useDialogKeys(t`Verification`, [
    {
      keys: ['enter'],
      label: t`go there`,
      when: wrongStep !== null,
      run: () => (close(), cursor.goTo(wrongStep ?? 0)),
    },
    { keys: ['escape', 'q', '!', 'enter'], label: t`close`, run: close },
  ]);
  return (
    <Dialog
      title={label}
      width={76}
      draw={({ width }) => details.split('\n').flatMap((row) => wrapped(row, width, 4))}
    />
  );
}
