import { t } from '@freehold/i18n';
import { describeMove } from '@freehold/narration';
import { explainStep, latestComputerMoves } from '@freehold/views/reasons';
import { useEffect, useState, type ReactElement } from 'react';
import { drawList, useSelection } from '../../../kit/keys/use-selection.ts';
import type { Draw } from '../../../kit/painter/surface.ts';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { useDialogKeys } from '../../../kit/screen/use-keys.ts';
import { filled, wrapped } from '../../../kit/text/block.ts';
import { muted, repeated } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { drawPhrase } from '../../phrase.ts';
import { useGame } from '../game.ts';
import { usePause } from '../use-pause.ts';

const REASON_ROWS = 6;

/** Lists what the computer players chose, and says why they made the chosen move. */
export function Reasons(): ReactElement {
  const { table, view, closeDialog } = useGame();
  usePause();
  const [steps] = useState(() => latestComputerMoves(view));
  const { index, bindings } = useSelection(steps.length, { first: steps.length - 1 });
  const step = steps.at(index)?.step;
  const [answer, setAnswer] = useState<{ step: number; reason: string } | null>(null);
  useEffect(() => {
    if (step !== undefined) void explainStep(table, step).then((reason) => setAnswer({ step, reason }));
  }, [table, step]);
  useDialogKeys(t`Why`, [
    ...bindings,
    { keys: ['escape', 'w', 'q', 'enter'], label: t`close`, run: closeDialog },
  ]);

  const draw: Draw = ({ width, height }) => {
    if (steps.length === 0) return [muted(t`The computer players have made no choice yet.`)];
    const room = { width, height: Math.min(10, height - REASON_ROWS - 1) };
    const rows = drawList(steps, index, room, (one) => drawPhrase(describeMove(view.state, one)));
    const reason = answer && answer.step === step ? answer.reason : muted('…');
    return [
      ...rows,
      repeated('─', width, STYLES.muted),
      ...filled(wrapped(reason, width), { width, height: REASON_ROWS }),
    ];
  };
  return <Dialog title={t`Why did they do that?`} width={72} draw={draw} />;
}
