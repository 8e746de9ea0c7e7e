import { Box, useApp } from 'ink';
import { useCallback, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { drawFooter } from '../keys/footer.ts';
import { Help } from '../keys/help.tsx';
import { KeyTable } from '../keys/key-table.ts';
import { useKeyboard } from '../keys/use-keyboard.ts';
import { Pane } from './pane.tsx';
import { StageContext, type Screens, type Stage } from './stage.ts';
import { Surface } from './surface.ts';
import type { Terminal } from './terminal.ts';

let screensOpened = 0;
const entryFor = (screen: ReactElement): { id: number; screen: ReactElement } => ({
  id: screensOpened++,
  screen,
});

interface AppProps extends Pick<Screens, 'sayOnExit'> {
  readonly terminal: Terminal;
  readonly first: ReactElement;
}

/** The root of the app: a stack of screens, over a footer that the key table fills. */
export function App({ terminal, first, sayOnExit }: AppProps): ReactElement {
  const { exit } = useApp();
  const [surface] = useState(() => new Surface(terminal));
  const [keyTable] = useState(() => new KeyTable());
  const [size, setSize] = useState(terminal.size);
  const [stack, setStack] = useState(() => [entryFor(first)]);
  const [message, setMessage] = useState<string | null>(null);

  const screens = useMemo(
    (): Screens => ({
      open: (screen) => setStack((below) => [...below, entryFor(screen)]),
      replace: (screen) => setStack((below) => [...below.slice(0, -1), entryFor(screen)]),
      back: () => setStack((below) => below.slice(0, -1)),
      quit: () => exit(),
      tell: setMessage,
      sayOnExit,
    }),
    [exit, sayOnExit],
  );
  const stages = useMemo(() => {
    const area = { width: size.width, height: size.height - 1, display: terminal.display };
    const shown: Stage = { surface, keyTable, screens, area, isShown: true };
    return { shown, covered: { ...shown, isShown: false } };
  }, [surface, keyTable, screens, size, terminal]);

  useLayoutEffect(() => terminal.onDamage(() => setSize(terminal.size())), [terminal]);
  useLayoutEffect(() => {
    if (stack.length === 0) exit();
  }, [stack, exit]);
  useKeyboard((key) => {
    setMessage(null);
    if (key === 'ctrl+c') exit();
    else if (key === 'ctrl+z') terminal.suspend();
    else if (key === 'ctrl+l') terminal.refresh();
    else keyTable.press(key);
  });
  const setRoot = useCallback((root: Surface['root']) => void (surface.root = root), [surface]);

  return (
    <StageContext value={stages.shown}>
      <Box ref={setRoot} position="absolute" flexDirection="column" {...size}>
        {stack.map(({ id, screen }, depth) => {
          const stage = depth === stack.length - 1 ? stages.shown : stages.covered;
          return (
            <Box
              key={id}
              display={stage.isShown ? 'flex' : 'none'}
              height={size.height - 1}
              flexDirection="column"
            >
              <StageContext value={stage}>{screen}</StageContext>
            </Box>
          );
        })}
        <Help />
        <Pane height={1} draw={({ width }) => [drawFooter(keyTable, message, width)]} />
      </Box>
    </StageContext>
  );
}
