import { sep } from 'node:path';
import { EXAMPLES } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { useMemo, useState, type ReactElement } from 'react';
import { installedPath } from '../../files/installed-path.ts';
import { isFolder, pathTyped, suggestPaths } from '../../files/paths.ts';
import { listSaves } from '../../files/saves-list.ts';
import { drawField, typingInto } from '../../kit/keys/text-field.ts';
import { drawTallList, useSelection } from '../../kit/keys/use-selection.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Page } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { drawProblems, hanging } from '../../kit/text/block.ts';
import { line, muted, strong, styled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { toPlayFile, toReplayFile, useRouter } from '../../table/routes.ts';
import { drawSave } from './saves-screen.tsx';

const SAVES_OFFERED = 5;

interface Entry {
  readonly section: string;
  readonly path: string;
  readonly label: (width: number) => Line[];
}

/** Chooses an example, or finds a game or a board by its path. To replay, it also offers the latest games. */
export function OpenFileScreen({ toReplay = false }: { toReplay?: boolean }): ReactElement {
  const { screens } = useScreen();
  const go = useRouter('replace');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const found = useMemo(() => suggestPaths(text), [text]);
  const [saves] = useState(() => (toReplay ? listSaves().slice(0, SAVES_OFFERED) : []));
  const kinds = toReplay ? ['record', 'position'] : ['position', 'record'];
  const examples = kinds.flatMap((wanted) => EXAMPLES.filter(({ kind }) => text === '' && kind === wanted));
  const title = toReplay ? t`Replay` : t`Open a file`;
  const entries: Entry[] = [
    ...(text === '' ? saves : []).map((save) => ({
      section: t`Your latest games`,
      path: save.path,
      label: (width: number) => [drawSave(save, width)],
    })),
    ...examples.map(({ file, title, description }) => ({
      section: t`Examples`,
      path: installedPath('examples', file),
      label: (width: number) => hanging(title, muted(description), Math.min(30, width >> 1), width),
    })),
    ...(text === '' ? [...found, { text: `..${sep}`, label: `..${sep}` }] : found).map((one) => ({
      section: t`Files`,
      path: one.text,
      label: () => [line(one.label)],
    })),
  ];
  const { index, select, bindings } = useSelection(entries.length, { typing: true });
  const chosen = entries.at(index)?.path ?? text;

  function change(next: string): void {
    setText(next);
    setProblem(null);
    select(0);
  }
  function open(key: string): void {
    const path = pathTyped(chosen);
    if (isFolder(path)) change(/[/\\]$/.test(chosen) ? chosen : chosen + sep);
    else go(key === 'enter' && !toReplay ? toPlayFile(path) : toReplayFile(path), setProblem);
  }
  useKeys(
    title,
    [
      { keys: ['enter'], label: toReplay ? t`replay` : t`open`, run: open },
      { keys: ['ctrl+r'], label: t`replay`, when: !toReplay, run: open },
      { keys: ['tab'], label: t`complete`, run: () => change(chosen) },
      ...bindings,
      { keys: ['escape'], label: t`back`, run: screens.back },
    ],
    typingInto(text, change),
  );

  const draw: Draw = ({ width, height }) => {
    const head = [
      line(
        styled('› ', STYLES.accent),
        drawField(text, width - 2),
        text === '' && muted(t`Type a path, or choose below`),
      ),
      ...drawProblems([problem], width),
    ];
    if (entries.length === 0) return [...head, '', muted(t`No game or board here.`)];
    const rows = drawTallList(
      entries,
      index,
      { width, height: height - head.length },
      ({ label }, inside) => label(inside),
      ({ section }, previous) => (section === previous?.section ? [] : ['', strong(section)]),
    );
    return [...head, ...rows];
  };
  return <Page title={title} draw={draw} />;
}
