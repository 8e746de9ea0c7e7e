import { t } from '@freehold/i18n';
import { describeWait } from '@freehold/narration';
import { columnOf, SPEED_LABELS, thinMarks, type Mark, type Verdict } from '@freehold/replay';
import { worthOverTime } from '@freehold/views';
import type { BoxProps } from 'ink';
import { useMemo, type ReactElement } from 'react';
import type { Draw } from '../../kit/painter/surface.ts';
import { Pane, Panel } from '../../kit/screen/pane.tsx';
import { drawGraph } from '../../kit/text/graph.ts';
import { fitted, line, muted, repeated, strong, styled, unstyled, widthOf } from '../../kit/text/line.ts';
import type { Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../../table/phrase.ts';
import { colorOf } from '../../table/seats.ts';
import { worthGraph } from '../../table/worth-graph.ts';
import type { Study } from './study.ts';

const GLYPHS: Readonly<Record<Mark['kind'], string>> = { trade: '◇', group: '⌂', bankruptcy: '✗' };
const LEGEND = muted(t`${GLYPHS.trade} trade  ${GLYPHS.group} group  ${GLYPHS.bankruptcy} bankruptcy`);

interface TransportProps extends Study {
  readonly verdict: Verdict | null;
  /** Without it, as under the graph, which has one, it says what the game waits for. */
  readonly hasTrack: boolean;
}

/** The whole game in one row: what has been played, the marks, and the cursor. */
function drawTrack({ cursor: { replay }, view }: Study, width: number): Line {
  const here = columnOf(view.step, replay.lastStep, width);
  const marks = thinMarks(replay.marks, replay.lastStep, width);
  const cells = Array.from({ length: Math.max(0, width) }, (_, column) => {
    const mark = marks.get(column);
    if (column === here) return styled('█', STYLES.accent);
    if (mark) return styled(GLYPHS[mark.kind], { color: colorOf(mark.seat), bold: true });
    return column < here ? styled('━', STYLES.accent) : muted('─');
  });
  return line(...cells);
}

/** Whether a replay plays and how fast, its step, and whether it follows the rules. */
export function Transport({ verdict, hasTrack, ...study }: TransportProps): ReactElement {
  const { step, playing, speed } = study.view;
  const { lastStep } = study.cursor.replay;
  const start = line(
    ' ',
    playing ? styled('▶ ', STYLES.good) : muted('■ '),
    fitted(SPEED_LABELS[speed].replace('½', '.5'), 4),
  );
  const count = line(fitted(strong(`${step}`), `${lastStep}`.length, 'right'), muted(`/${lastStep} `));
  const isWrong = verdict !== null && verdict.wrongStep !== null;
  const [sign, style] = !verdict ? ['…', STYLES.muted] : isWrong ? ['✗', STYLES.bad] : ['✓', STYLES.good];
  const draw: Draw = ({ width }) => {
    const check = styled(width < 60 ? `${sign} ` : ` ${sign} ${verdict?.label ?? t`Verifying`} `, style);
    const end = line(width < 60 ? ' ' : ` ${t`step`} `, count, check);
    const room = width - widthOf(start) - widthOf(end);
    const middle = hasTrack
      ? drawTrack(study, room)
      : fitted(drawPhrase(describeWait(study.view.state)), room);
    return [line(start, middle, end)];
  };
  return <Pane height={1} draw={draw} />;
}

/** Net worth through the game, over its marks, with a line at the cursor. */
export function WorthPanel({ cursor, view, fork, ...layout }: Study & BoxProps): ReactElement {
  const { replay } = cursor;
  const graph = useMemo(
    () => worthGraph(replay.stateAt(replay.lastStep), worthOverTime(replay.record, 400)),
    [replay],
  );
  const draw: Draw = (area) => {
    const place = view.step / Math.max(1, replay.lastStep);
    const plot = drawGraph(
      { ...graph, ends: undefined, cursor: place },
      { ...area, height: area.height - 1 },
    );
    const margin = unstyled(plot[0] ?? []).indexOf('┤') + 1;
    return [...plot, line(repeated(' ', margin), drawTrack({ cursor, view, fork }, area.width - margin - 1))];
  };
  return <Panel title={t`Net worth`} footnote={LEGEND} flexGrow={1} {...layout} draw={draw} />;
}
