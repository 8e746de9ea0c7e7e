import { t, uncapitalized } from '@freehold/i18n';
import {
  firstFork,
  forkRecord,
  openCursor,
  openReplay,
  parseStep,
  REPLAY_CONTROLS,
  TOO_LATE_TO_FORK,
  verifyInBackground,
  type Cursor,
  type Fork,
  type Verdict,
} from '@freehold/replay';
import { latestRoll } from '@freehold/views';
import { Box } from 'ink';
import { useLayoutEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { newFork } from '../../files/saved-game.ts';
import { Prompt } from '../../kit/forms/prompt.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { BoardPanel } from '../../table/board/board-panel.tsx';
import { WithChart } from '../../table/chart/chart-panel.tsx';
import { layoutFor } from '../../table/layout.ts';
import { PlayersPanel } from '../../table/players-panel.tsx';
import { useRouter, type ReplayOpening } from '../../table/routes.ts';
import { ForkDialog } from './fork-dialog.tsx';
import type { Study } from './study.ts';
import { Transport, WorthPanel } from './timeline.tsx';
import { Shown, usePanels } from './use-panels.tsx';
import { VerdictDialog } from './verdict-dialog.tsx';

/** From this many rows on, net worth has a place of its own under the board. */
const ROWS_FOR_A_GRAPH = 44;
const GRAPH_ROWS = 10;

/** A record to step through, search, inspect and fork. */
export function ReplayScreen({ record, at, panel, notice }: ReplayOpening): ReactElement {
  const { area, screens } = useScreen();
  const go = useRouter('open');
  const [cursor] = useState(() => openCursor(openReplay(record), at));
  const { replay } = cursor;
  const view = useSyncExternalStore(cursor.subscribe, cursor.view);
  const { state, step } = view;
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const close = (): void => setDialog(null);
  const ask = (question: ReactElement): void => (cursor.pause(), setDialog(question));

  useLayoutEffect(() => {
    if (notice) screens.tell(notice);
    const stopVerifying = verifyInBackground(record, setVerdict);
    return () => (stopVerifying(), cursor.pause());
  }, [cursor]);

  const playOn = (fork: Fork): void => go({ screen: 'play', game: newFork(forkRecord(replay, fork)) });
  const fork: Study['fork'] = (from = step, seat) => {
    cursor.goTo(from);
    const proposed = firstFork(cursor.view().state, seat);
    if (!proposed) return screens.tell(TOO_LATE_TO_FORK);
    ask(<ForkDialog state={cursor.view().state} proposed={proposed} onFork={playOn} close={close} />);
  };
  const study: Study = { cursor, view, fork };

  useKeys(t`Replay`, [
    {
      keys: ['!'],
      label: verdict ? uncapitalized(verdict.label) : t`verify`,
      help: t`whether the record follows the rules, and where it does not`,
      when: verdict !== null,
      shown: verdict?.wrongStep === null ? 'help' : undefined,
      run: () => verdict && ask(<VerdictDialog verdict={verdict} cursor={cursor} close={close} />),
    },
    ...REPLAY_CONTROLS.map(({ name, keys, label, help, run }, place) => ({
      keys,
      label: name === 'play' && view.playing ? t`pause` : label,
      help,
      shown: place < 3 || (area.width >= 120 && name === 'mark') ? undefined : ('help' as const),
      run: (key: string) => run(cursor, key),
    })),
    { keys: ['f'], label: t`fork`, help: t`fork: take a seat and play on from here`, run: () => fork() },
    { keys: ['q'], label: t`leave`, help: t`leave the replay`, run: screens.back },
    {
      keys: ['g', ':'],
      label: t`go to a step by its number`,
      shown: 'help',
      run: () => ask(<GoTo cursor={cursor} close={close} />),
    },
  ]);
  const { side, wide, isWide } = usePanels(study, panel === 'review', layoutFor(area).side.width);

  const graphRows = state.rules.money && area.height >= ROWS_FOR_A_GRAPH && !isWide ? GRAPH_ROWS : 0;
  // Where a row across the bottom would cost the board its ring, the transport goes in the side column.
  const across = layoutFor({ width: area.width, height: area.height - 1 - graphRows });
  const isTight = across.isStacked && !layoutFor(area).isStacked;
  const layout = isTight ? layoutFor(area) : across;
  const height = area.height - graphRows - (isTight ? 0 : 1);
  const transport = <Transport {...study} verdict={verdict} hasTrack={graphRows === 0} />;
  const rolled = latestRoll(replay.recentAt(step));
  return (
    <>
      <Box flexDirection={layout.isStacked ? 'column' : 'row'} height={height} flexShrink={0}>
        <Box flexShrink={0} {...layout.main}>
          <Shown if={!isWide}>
            <WithChart {...layout.main} moment={() => replay.momentAt(step)} startsOpen={panel === 'chart'}>
              {(room) => <BoardPanel {...room} state={state} rolled={rolled} />}
            </WithChart>
          </Shown>
          {wide}
        </Box>
        <Box flexDirection="column" flexShrink={0} {...layout.side}>
          <PlayersPanel {...layout.side} state={state} isStacked={layout.isStacked} />
          {side}
          {isTight && transport}
        </Box>
      </Box>
      {graphRows > 0 && <WorthPanel {...study} height={graphRows} />}
      {!isTight && transport}
      {dialog}
    </>
  );
}

function GoTo({ cursor, close }: { cursor: Cursor; close: () => void }): ReactElement {
  const { lastStep } = cursor.replay;
  function go(text: string): string | null {
    const step = parseStep(text, lastStep);
    return typeof step === 'string' ? step : (cursor.goTo(step), null);
  }
  return <Prompt title={t`Go to step`} question={t`From 0 to ${lastStep}:`} onAnswer={go} close={close} />;
}
