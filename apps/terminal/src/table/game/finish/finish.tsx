import type { GameState, Result } from '@freehold/engine';
import { t, textOf } from '@freehold/i18n';
import { describeEnding, describeWinners } from '@freehold/narration';
import { highlightsOf, standingsOf, worthOverTime } from '@freehold/views';
import { Box } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { keyHint } from '../../../kit/keys/footer.ts';
import { Pane, Panel } from '../../../kit/screen/pane.tsx';
import { useScreen } from '../../../kit/screen/use-screen.ts';
import { inBigLetters } from '../../../kit/text/big-letters.ts';
import {
  centered,
  drawProblems,
  flowed,
  spreadWhole,
  wrapped,
  type Area,
  type Size,
} from '../../../kit/text/block.ts';
import { drawGraph } from '../../../kit/text/graph.ts';
import { muted, strong, styled, widthOf, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { drawPhrase } from '../../phrase.ts';
import { colorOf } from '../../seats.ts';
import { worthGraph } from '../../worth-graph.ts';
import { useGame } from '../game.ts';
import { drawStandings } from './standings.ts';

/** The end of a game: a banner, the standings, a few figures, net worth over time, and what to do next. */
export function Finish({ width, height, warning }: Size & { warning: string | null }): ReactElement {
  const { record, state, trouble } = useGame().view;
  const { keyTable, area } = useScreen();
  const { standings, highlights, worths } = useMemo(
    () => ({
      standings: standingsOf(record, state),
      highlights: highlightsOf(record, state),
      worths: worthOverTime(record, 400),
    }),
    [record, state],
  );
  const warnings = drawProblems([trouble, warning], width);
  const banner = [...drawBanner(state, state.result as Result, { ...area, width, height }), ...warnings];
  const gap = height > 26 ? 2 : 0;
  const isWide = width >= 76;
  const widestHighlight = Math.max(
    0,
    ...highlights.map(({ label, value }) => widthOf(label + textOf(value))),
  );
  const gameWidth = Math.min(width - 35, Math.max(width >> 1, widestHighlight + 5));
  const figures = highlights.flatMap(({ label, value }) =>
    spreadWhole(muted(label), drawPhrase(value), gameWidth - 4),
  );
  const tableRows = Math.min(
    Math.max(standings.length, isWide ? figures.length : 0),
    height - banner.length - gap - 3,
  );
  const hasGraph = state.rules.money && height - banner.length - gap - tableRows - 3 >= 7;
  const drawNext = (size: Size): Line[] => {
    const next = keyTable.live().filter(({ shown }) => shown === 'finish');
    return centered(flowed(next.map(keyHint), size.width, 4), size);
  };

  return (
    <Box flexDirection="column" width={width} height={height} flexShrink={0}>
      <Pane height={banner.length} draw={(size) => centered(banner, size)} />
      <Pane height={gap + 1} draw={drawNext} />
      <Box height={tableRows + 2} flexShrink={0}>
        <Panel
          title={t`Standings`}
          note={state.rules.money && muted(t`net worth`)}
          flexGrow={1}
          draw={(size) => drawStandings(state, standings, size.width)}
        />
        {isWide && <Panel title={t`The game`} width={gameWidth} draw={() => figures} />}
      </Box>
      {hasGraph && (
        <Panel
          title={t`Net worth`}
          flexGrow={1}
          draw={(size) => drawGraph(worthGraph(state, worths), size)}
        />
      )}
    </Box>
  );
}

function drawBanner(state: GameState, result: Result, { width, height, display }: Area): Line[] {
  const headline = textOf(describeWinners(state, result));
  const letters =
    inBigLetters(headline, width - 2, display) ?? inBigLetters(t`Game over`, width - 2, display);
  const style = result.winners.length === 1 ? { color: colorOf(result.winners[0]) } : STYLES.accent;
  const big =
    letters && height >= 18
      ? [...(height > 26 ? [''] : []), ...letters].map((row) => styled(row, style))
      : [];
  return [...big, ...wrapped(strong(drawPhrase(describeEnding(state, result))), width)];
}
