import { t } from '@freehold/i18n';
import type { ReactElement } from 'react';
import { keyHint } from '../keys/footer.ts';
import { Dialog } from '../screen/pane.tsx';
import { useDialogKeys } from '../screen/use-keys.ts';
import { shortened, wrapped } from '../text/block.ts';
import { joined, type Text } from '../text/line.ts';

interface ConfirmProps {
  readonly title: Text;
  /** Paragraphs, or a function of the width that gives rows. */
  readonly question: readonly Text[] | ((width: number) => readonly Text[]);
  readonly onYes: () => void;
  readonly close: () => void;
}

/** Asks before what matters. Only `y` agrees, so a key pressed twice, or Enter, never does. */
export function Confirm({ title, question, onYes, close }: ConfirmProps): ReactElement {
  const bindings = [
    { keys: ['y'], label: t`yes`, run: () => (close(), onYes()) },
    { keys: ['n', 'escape', 'enter'], label: t`no`, run: close },
  ];
  useDialogKeys(t`Question`, bindings);
  return (
    <Dialog
      title={title}
      width={62}
      draw={({ width, height }) => {
        const rows =
          typeof question === 'function' ? question(width) : question.flatMap((text) => wrapped(text, width));
        return [
          ...shortened(rows, Math.min(rows.length, height - 2), width),
          '',
          joined(bindings.map(keyHint), '   '),
        ];
      }}
    />
  );
}
