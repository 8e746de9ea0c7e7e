import { describeWhen } from '@freehold/narration';
import { newGame } from '@freehold/table';
import { useMemo, type ReactElement } from 'react';
import { version } from '../../../../package.json';
import { drawPhrase } from '../game/phrase.ts';
import { useKeys } from '../keys/use-keys.ts';
import { listRow, useSelection } from '../keys/use-selection.ts';
import { newSavedGame } from '../saves/saved-game.ts';
import { latestUnfinished, listSaves, progressOf } from '../saves/saves-list.ts';
import { Pane } from '../screen/pane.tsx';
import { runApp } from '../screen/run-app.tsx';
import { useStage } from '../screen/stage.ts';
import type { Draw } from '../screen/surface.ts';
import { centered, windowed } from '../text/block.ts';
import { fitted, line, muted, strong, styled, type Text } from '../text/line.ts';
import { STYLES } from '../text/style.ts';
import { drawLogo } from './logo.ts';
import { NewGameScreen } from './new-game-screen.tsx';
import { OpenFileScreen } from './open-file-screen.tsx';
import { SavesScreen } from './saves-screen.tsx';
import { useOpening } from './use-opening.tsx';

interface Item {
  readonly key: string;
  readonly label: string;
  readonly note: Text;
  readonly run: () => void;
}

/** Fills the terminal with the menu, until the player quits. */
export function menuOnScreen(): Promise<void> {
  return runApp(<MenuScreen />);
}

function MenuScreen(): ReactElement {
  const { screens, isShown } = useStage();
  const { playGame, playFile, watchChart } = useOpening('open');
  const saves = useMemo(() => (isShown ? listSaves() : []), [isShown]);
  const latest = useMemo(() => latestUnfinished(saves), [saves]);
  const state = latest?.peek();

  const items: Item[] = [
    {
      key: 'p',
      label: 'Quick play',
      note: 'Classic, against three computer players',
      run: () => playGame(newSavedGame(newGame())),
    },
    {
      key: 'c',
      label: 'Continue',
      note:
        latest && typeof state === 'object'
          ? line(drawPhrase(progressOf(state)), ` · ${describeWhen(latest.playedAt, Date.now())}`)
          : 'No game is under way',
      run: () => (latest ? playFile(latest.path) : screens.tell('There is no game to continue.')),
    },
    {
      key: 'n',
      label: 'New game',
      note: 'Choose the rules, the board and the players',
      run: () => screens.open(<NewGameScreen />),
    },
    {
      key: 's',
      label: 'Saved games',
      note: saves.length > 0 ? `${saves.length} saved` : 'Every game is saved as you play',
      run: () => screens.open(<SavesScreen />),
    },
    {
      key: 'o',
      label: 'Open a file',
      note: 'A position, a record or an example',
      run: () => screens.open(<OpenFileScreen />),
    },
    {
      key: 'r',
      label: 'Replay',
      note: 'Step through a game, or play on from a step',
      run: () => screens.open(<OpenFileScreen toReplay />),
    },
    { key: 'C', label: 'Chart', note: 'Watch the statechart that runs every game', run: watchChart },
    { key: 'q', label: 'Quit', note: '', run: screens.quit },
  ];
  const { index, bindings } = useSelection(items.length, { first: latest ? 1 : 0 });
  useKeys('Menu', [
    { keys: ['enter'], label: items[index].label.toLowerCase(), run: items[index].run },
    ...bindings,
    ...items.map(({ key, label, run }) => ({ keys: [key], label, run, shown: 'help' as const })),
  ]);

  const draw: Draw = (area) => {
    const width = Math.min(area.width, 64);
    const rows = items.map(({ key, label, note }, at) =>
      listRow(
        line(' ', styled(key, STYLES.accent), '  ', fitted(strong(label), 14), width > 44 && muted(note)),
        at === index,
        width,
      ),
    );
    const head = [...drawLogo(area), muted(`Buy, build, bargain · version ${version}`), []];
    const isRoomy = head.length + 2 * rows.length < area.height;
    const list = isRoomy ? rows.flatMap((row) => [row, []]) : windowed(rows, index, area.height);
    return centered(head.length + list.length <= area.height ? [...head, ...list] : list, area);
  };
  return <Pane flexGrow={1} draw={draw} />;
}
