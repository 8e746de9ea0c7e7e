import { chartFor, lightingOf, type Moment } from '@freehold/diagram';
import { t } from '@freehold/i18n';
import { Box } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { turned } from '../../kit/forms/use-form.tsx';
import { keyHint } from '../../kit/keys/footer.ts';
import { Panel } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { windowed, type Size } from '../../kit/text/block.ts';
import { joined, muted, type Line } from '../../kit/text/line.ts';
import { drawHeading, drawLegal, drawPath, drawStateCard, drawTaken } from './state-card.ts';
import { drawStateMap, type LitChart } from './state-map.ts';

/** With this many columns, the board keeps some and the chart takes the rest. */
const ROOM_FOR_BOTH = 86;
const WIDEST_BESIDE_BOARD = 66;

interface WithChartProps extends Size {
  /** Asked only while the chart is open. */
  readonly moment: () => Moment;
  readonly startsOpen?: boolean;
  /** The board, in the room that is left for it. */
  readonly children: (room: Size) => ReactElement;
}

/** A board, and the key that opens the chart: beside it if there is room, and otherwise in its place. */
export function WithChart({
  width,
  height,
  moment,
  startsOpen = false,
  children,
}: WithChartProps): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen);
  useKeys(t`Statechart`, [
    {
      keys: ['C'],
      label: isOpen ? t`board` : t`chart`,
      help: t`open or close the statechart`,
      run: () => setIsOpen(!isOpen),
    },
  ]);
  const share = width < ROOM_FOR_BOTH ? width : Math.min(WIDEST_BESIDE_BOARD, Math.floor(width * 0.49));
  const chartWidth = isOpen ? share : 0;
  return (
    <Box width={width} height={height} flexShrink={0}>
      {chartWidth < width && children({ width: width - chartWidth, height })}
      {isOpen && <ChartPanel moment={moment()} width={chartWidth} height={height} />}
    </Box>
  );
}

function ChartPanel({ moment, ...size }: Size & { moment: Moment }): ReactElement {
  const { rules, board } = moment.state;
  const chart = useMemo(() => chartFor({ rules, board }), [rules, board]);
  const lighting = lightingOf(chart, moment);
  const [asked, ask] = useState<string | null>(null);
  const chosen = asked ?? lighting.current;
  const ids = chart.states.filter(({ kind }) => kind !== 'group').map(({ id }) => id);
  const browse = {
    keys: [',', '.'],
    label: t`states`,
    help: t`read about the previous or the next state`,
    run: (key: string) => ask(turned(ids, chosen, key === ',' ? -1 : 1)),
  };
  const follow = { keys: ['escape'], label: t`follow the game`, when: asked !== null, run: () => ask(null) };
  useKeys(t`Statechart`, [{ ...browse, shown: 'help' }, follow]);
  return (
    <Panel
      {...size}
      title={t`Statechart`}
      note={muted(t`[wait] automatic`)}
      footnote={joined([keyHint(browse), asked !== null && keyHint(follow)], '  ')}
      draw={(room) => drawChart({ chart, lighting, chosen }, asked !== null, room)}
    />
  );
}

/** As much as fits, the map giving way first. Its rows visit where they are from step to step. */
function drawChart(lit: LitChart, isBrowsing: boolean, { width, height }: Size): Line[] {
  const map = drawStateMap(lit, width);
  const card = drawStateCard(lit, width);
  const brief = [...drawPath(lit, width), ...drawLegal(lit, width)];
  const taken = drawTaken(lit, width);
  const full = [
    [],
    ...(taken.length > 0 ? [drawHeading(t`The last command`, width), ...taken, []] : []),
    ...card,
  ];
  const choices = [full, [[], ...drawPath(lit, width), [], ...card]];
  const below = choices.find((rows) => map.length + rows.length <= height) ?? (isBrowsing ? card : brief);
  const kept = map.findIndex((row) => row.isChosen);
  return [...windowed(map, kept, height - below.length).map((row) => row.line), ...below];
}
