import { setImmediate as tick } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import type { ReactElement } from 'react';
import { expect, onTestFinished, vi } from 'vitest';
import type { Terminal } from '../../painter/terminal.ts';
import { App } from '../app.tsx';
import type { Size } from '../../text/block.ts';
import { unstyled, type Line } from '../../text/line.ts';

/** A screen that is drawn in this process. */
export interface Mounted {
  readonly app: ReturnType<typeof render>;
  press(...keys: string[]): Promise<void>;
  frame(): readonly Line[];
  text(): string;
}

/** Draws a screen until the test ends, and resolves once it hears keys. */
export async function mountScreen(
  screen: ReactElement,
  size: Size = { width: 80, height: 23 },
): Promise<Mounted> {
  let frame: readonly Line[] = [];
  const terminal: Terminal = {
    display: { colors: 'full', unicode: true },
    size: () => size,
    show: (shown) => void (frame = shown),
    onDamage: () => () => {},
    refresh() {},
    suspend() {},
    close() {},
  };
  const app = render(<App terminal={terminal} first={screen} sayOnExit={() => {}} />);
  onTestFinished(() => app.unmount());
  await vi.waitFor(() => expect(app.stdin.listenerCount('readable')).toBe(1), {
    timeout: 60_000,
    interval: 1,
  });
  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      app.stdin.write(key);
      await tick();
      await tick();
    }
  }
  return { app, press, frame: () => frame, text: () => frame.map(unstyled).join('\n') };
}
