import { t } from '@freehold/i18n';
import { inspect } from '@freehold/replay';
import { useRef, useState, type ReactElement } from 'react';
import { keyHint } from '../../kit/keys/footer.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { wrapped } from '../../kit/text/block.ts';
import { line, muted, strong, type Line } from '../../kit/text/line.ts';
import { drawHeading } from '../../table/chart/state-card.ts';
import { drawPhrase } from '../../table/phrase.ts';
import type { Study } from './study.ts';

/** A command or a fact as the record holds it: its type, then each field. */
function drawRaw({ type, ...fields }: { readonly type: string }): Line {
  const values = Object.entries(fields).map(([key, value]) => line(muted(` ${key}:`), JSON.stringify(value)));
  return line(strong(type), ...values);
}

/** The step under the cursor, taken apart: its command, what it changed, and its raw facts. */
export function InspectorPanel({ cursor, view: { step } }: Study): ReactElement {
  const { title, command, facts, changes } = inspect(cursor.replay, step);
  const [scrolled, setScrolled] = useState({ step, top: 0 });
  const lastTop = useRef(0);
  const top = scrolled.step === step ? scrolled.top : 0;
  const scroll = {
    keys: ['j', 'k'],
    label: t`scroll`,
    help: t`scroll the inspector`,
    run: (key: string) =>
      setScrolled({ step, top: Math.max(0, Math.min(lastTop.current, top + (key === 'j' ? 3 : -3))) }),
  };
  useKeys(t`Inspector`, [{ ...scroll, shown: 'help' }]);

  const draw: Draw = ({ width, height }) => {
    const rows = [
      drawPhrase(title),
      ...(command ? [drawRaw(command)] : []),
      drawHeading(t`Changes`, width),
      ...changes.map(({ subject, before, after }) =>
        line(drawPhrase(subject), ' ', muted(`${before} → `), strong(after)),
      ),
      drawHeading(t`Facts`, width),
      ...facts.map(drawRaw),
    ].flatMap((row) => wrapped(row, width, 2));
    lastTop.current = Math.max(0, rows.length - height);
    return rows.slice(top);
  };
  return <Panel title={t`Step ${step}`} footnote={keyHint(scroll)} flexGrow={1} draw={draw} />;
}
