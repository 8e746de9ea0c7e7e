import { counted, languageCode, languageLabel, ownNameOf, t, uncapitalized } from '@freehold/i18n';
import { describeWhen } from '@freehold/narration';
import { newGame } from '@freehold/table';
import { useMemo, type ReactElement } from 'react';
import { version } from '../../../../../package.json';
import { newSavedGame } from '../../files/saved-game.ts';
import { latestUnfinished, listSaves, progressOf } from '../../files/saves-list.ts';
import { drawList, useSelection } from '../../kit/keys/use-selection.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Pane } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { centered } from '../../kit/text/block.ts';
import { fitted, line, muted, strong, styled, widthOf, type Text } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../../table/phrase.ts';
import { toPlayFile, useRouter } from '../../table/routes.ts';
import { LanguageScreen } from './language-screen.tsx';
import { drawLogo } from './logo.ts';
import { OpenFileScreen } from './open-file-screen.tsx';
import { SavesScreen } from './saves-screen.tsx';

interface Item {
  readonly key: string;
  readonly label: string;
  readonly note: Text;
  readonly run: () => void;
}

/** The menu that the app opens with. */
export function HomeScreen(): ReactElement {
  const { screens, isShown } = useScreen();
  const go = useRouter('open');
  const saves = useMemo(() => (isShown ? listSaves() : []), [isShown]);
  const latest = useMemo(() => latestUnfinished(saves), [saves]);
  const state = latest?.peek();

  const items: Item[] = [
    {
      key: 'p',
      label: t`Quick play`,
      note: t`Classic, against three computer players`,
      run: () => go({ screen: 'play', game: newSavedGame(newGame()) }),
    },
    {
      key: 'c',
      label: t`Continue`,
      note:
        latest && typeof state === 'object'
          ? line(drawPhrase(progressOf(state)), ` · ${describeWhen(latest.playedAt, Date.now())}`)
          : t`No game is under way`,
      run: () => (latest ? go(toPlayFile(latest.path)) : screens.tell(t`There is no game to continue.`)),
    },
    {
      key: 'n',
      label: t`New game`,
      note: t`Choose the rules, the board and the players`,
      run: () => go({ screen: 'setup' }),
    },
    {
      key: 'O',
      label: t`Online`,
      note: t`A server's lobby, quick match and ratings`,
      run: () => go({ screen: 'online' }),
    },
    {
      key: 'l',
      label: t`Learn`,
      note: t`How to play, lessons, puzzles and your progress`,
      run: () => go({ screen: 'learn' }),
    },
    {
      key: 's',
      label: t`Saved games`,
      note:
        saves.length > 0 ? counted(saves.length, '# saved', '# saved') : t`Every game is saved as you play`,
      run: () => screens.open(<SavesScreen />),
    },
    {
      key: 'o',
      label: t`Open a file`,
      note: t`A game, a board or an example`,
      run: () => screens.open(<OpenFileScreen />),
    },
    {
      key: 'r',
      label: t`Replay`,
      note: t`Step through a game, or play on from a step`,
      run: () => screens.open(<OpenFileScreen toReplay />),
    },
    {
      key: 'C',
      label: t`Chart`,
      note: t`Watch the statechart that runs every game`,
      run: () => go({ screen: 'chart' }),
    },
    {
      key: 'L',
      label: languageLabel(),
      note: ownNameOf(languageCode()),
      run: () => screens.open(<LanguageScreen />),
    },
    { key: 'q', label: t`Quit`, note: '', run: screens.quit },
  ];
  const { index, bindings } = useSelection(items.length, { first: latest ? 1 : 0 });
  useKeys(t`Menu`, [
    { keys: ['enter'], label: uncapitalized(items[index].label), run: items[index].run },
    ...bindings,
    ...items.map(({ key, label, run }) => ({ keys: [key], label, run, shown: 'help' as const })),
  ]);

  const draw: Draw = (area) => {
    const labelWidth = Math.max(...items.map(({ label }) => widthOf(label))) + 2;
    const width = Math.min(area.width, 6 + labelWidth + Math.max(...items.map(({ note }) => widthOf(note))));
    const rows = drawList(items, index, { ...area, width }, ({ key, label, note }) =>
      line(
        ' ',
        styled(key, STYLES.accent),
        '  ',
        fitted(strong(label), labelWidth),
        width > 44 && muted(note),
      ),
    );
    const head = [...drawLogo(area), muted(t`Buy, build, bargain · version ${version}`), []];
    const isRoomy = head.length + 2 * rows.length < area.height;
    const list = isRoomy ? rows.flatMap((row) => [row, []]) : rows;
    return centered(head.length + list.length <= area.height ? [...head, ...list] : list, area);
  };
  return <Pane flexGrow={1} draw={draw} />;
}
