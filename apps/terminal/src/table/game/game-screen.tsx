import { isOpenToAll, type Seat, type SquareIndex } from '@freehold/engine';
import { latestMoment } from '@freehold/replay';
import type { Table, TableView } from '@freehold/table';
import { ownDecision, seatsInPlay, stakeOf } from '@freehold/views';
import { Box } from 'ink';
import { useCallback, useState, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { Tips } from '../../files/tips.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { WithChart } from '../chart/chart-panel.tsx';
import { layoutFor } from '../layout.ts';
import { PlayersPanel } from '../players-panel.tsx';
import { DecisionPanel } from './decision/decision-panel.tsx';
import { Finish } from './finish/finish.tsx';
import { GameContext, type Game } from './game.ts';
import { Hints } from './hints.tsx';
import { LiveBoard } from './live-board.tsx';
import { LogPanel } from './log-panel.tsx';
import { TableKeys, useReplayKeys } from './table-keys.tsx';
import { TimeLeft } from './time-left.tsx';

/** What the game screen is given. Its children stand in the side column, and may call `useGame`. */
export interface GameScreenProps extends Pick<Game, 'startAgain'> {
  readonly table: Table;
  /** Something to warn of besides the table's own trouble, such as a game that cannot be saved. */
  readonly warning?: string | null;
  readonly children?: ReactNode;
}

/** A game in progress at any table, from its first roll to its finish. */
export function GameScreen({ table, warning = null, startAgain, children }: GameScreenProps): ReactElement {
  const { area, screens } = useScreen();
  const view = useSyncExternalStore(
    useCallback((onChange) => table.subscribe(onChange), [table]),
    () => table.view(),
  );
  const { state } = view;
  const [dialog, openDialog] = useState<ReactElement | null>(null);
  const [pointed, pointAt] = useState<SquareIndex | null>(null);
  const [notes, noteSquares] = useState<ReadonlyMap<SquareIndex, string> | null>(null);
  const [standIn, setStandIn] = useState<{ seat: Seat; turns: number } | null>(null);
  const [looksBack, setLooksBack] = useState(false);
  const [tips] = useState(() => new Tips());
  useReplayKeys(view);

  const report: Game['report'] = (result) =>
    void result.then(
      (outcome) => outcome && !outcome.ok && screens.tell(outcome.message),
      (error: Error) => screens.tell(error.message),
    );
  const game: Game = {
    table,
    view,
    tips,
    actor: actorOf(view, standIn?.turns === state.turns ? standIn.seat : null),
    cursor: pointed ?? stakeOf(state).deed ?? state.players[state.turn.seat].at,
    pointAt,
    noteSquares,
    openDialog,
    closeDialog: () => openDialog(null),
    tell: screens.tell,
    startAgain,
    report,
    send(command) {
      pointAt(null);
      report(table.send(command, state.step));
    },
  };

  const showsFinish = state.result !== null && !looksBack;
  const details = ownDecision(view)?.details;
  const routes = details?.kind === 'routes' ? details.routes : undefined;
  const layout = layoutFor(area, showsFinish, details ? 8 : 4);
  return (
    <GameContext value={game}>
      <Box flexDirection={layout.isStacked ? 'column' : 'row'} height={area.height}>
        {showsFinish ? (
          <Finish warning={warning} {...layout.main} />
        ) : (
          <WithChart {...layout.main} moment={() => latestMoment(view.record)}>
            {(room) => <LiveBoard {...{ notes, routes }} {...room} />}
          </WithChart>
        )}
        <Box flexDirection="column" flexShrink={0} {...layout.side}>
          <TimeLeft width={layout.side.width} />
          {!showsFinish && <PlayersPanel {...layout.side} state={state} isStacked={layout.isStacked} />}
          <LogPanel />
          <Hints />
          {children}
          <TableKeys
            actFor={(seat) => setStandIn({ seat, turns: state.turns })}
            showsFinish={showsFinish}
            toggleFinish={() => setLooksBack(!looksBack)}
          />
          <DecisionPanel warning={warning} isHidden={showsFinish} {...layout.side} />
        </Box>
      </Box>
      {dialog}
    </GameContext>
  );
}

/** Whoever has asked for the keyboard during this turn, or else the person deciding, or the first who is still in. */
function actorOf(view: TableView, asked: Seat | null): Seat | null {
  const { state, deciding } = view;
  const playing = seatsInPlay(view);
  const wanted = isOpenToAll(state.wait) ? [asked, deciding] : [deciding, asked];
  return (
    [...wanted, state.turn.seat, ...playing].find((seat) => seat !== null && playing.includes(seat)) ?? null
  );
}
