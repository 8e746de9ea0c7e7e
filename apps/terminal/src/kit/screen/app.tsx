import { Box, useApp } from 'ink';
import { useCallback, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { drawFooter, drawMessage } from '../keys/footer.ts';
import { KeyTable } from '../keys/key-table.ts';
import { useKeyboard } from '../keys/use-keyboard.ts';
import { Surface } from '../painter/surface.ts';
import type { Terminal } from '../painter/terminal.ts';
import { KeyHelp } from './key-help.tsx';
import { Pane } from './pane.tsx';
import { ScreenContext, type Screen, type Screens } from './use-screen.ts';

let screensOpened = 0;
const entryFor = (screen: ReactElement): { id: number; screen: ReactElement } => ({
  id: screensOpened++,
  screen,
});

/** What the app runs in. */
export interface Host extends Pick<Screens, 'sayOnExit'> {
  readonly terminal: Terminal;
}

/** The root of the app: a stack of screens, over a footer that the key table fills. */
export function App({ terminal, first, sayOnExit }: Host & { first: ReactElement }): ReactElement {
  const { exit } = useApp();
  const [surface] = useState(() => new Surface(terminal));
  const [keyTable] = useState(() => new KeyTable());
  const [size, setSize] = useState(terminal.size);
  const [stack, setStack] = useState(() => [entryFor(first)]);
  const [message, setMessage] = useState<string | null>(null);

  const [isLoading, setIsLoading] = useState(false);

  const screens = useMemo((): Screens => {
    async function push(screen: ReactElement | Promise<ReactElement>, keptUpTo: number): Promise<void> {
      setIsLoading(true);
      try {
        const entry = entryFor(await screen);
        setStack((below) => [...below.slice(0, keptUpTo), entry]);
      } finally {
        setIsLoading(false);
      }
    }
    return {
      open: (screen) => push(screen, Infinity),
      replace: (screen) => push(screen, -1),
      back: () => setStack((below) => below.slice(0, -1)),
      quit: () => exit(),
      tell: setMessage,
      sayOnExit,
    };
  }, [exit, sayOnExit]);
  const contexts = useMemo(() => {
    const area = { width: size.width, height: size.height - 1, display: terminal.display };
    const shown: Screen = { surface, keyTable, screens, area, isShown: true };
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
  }, isLoading);
  const setRoot = useCallback((root: Surface['root']) => void (surface.root = root), [surface]);
  const told = message ? drawMessage(message, size.width) : [];

  return (
    <ScreenContext value={contexts.shown}>
      <Box ref={setRoot} position="absolute" flexDirection="column" {...size}>
        {stack.map(({ id, screen }, depth) => {
          const context = depth === stack.length - 1 ? contexts.shown : contexts.covered;
          return (
            <Box
              key={id}
              display={context.isShown ? 'flex' : 'none'}
              height={size.height - 1}
              flexDirection="column"
            >
              <ScreenContext value={context}>{screen}</ScreenContext>
            </Box>
          );
        })}
        <KeyHelp />
        {told.length > 1 && <Pane floats isAtFoot position="absolute" draw={() => told.slice(0, -1)} />}
        <Pane height={1} draw={({ width }) => [told.at(-1) ?? drawFooter(keyTable, width)]} />
      </Box>
    </ScreenContext>
  );
}
