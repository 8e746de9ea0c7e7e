import { Box } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import { Panel } from './pane.tsx';
import { useScreen } from './use-screen.ts';

const WIDEST = 96;
const TALLEST = 44;

/** A screen that is one panel, in the middle of a large window. */
export function Page(panel: ComponentProps<typeof Panel>): ReactElement {
  const { width, height } = useScreen().area;
  return (
    <Box flexGrow={1} justifyContent="center" alignItems="center">
      <Panel width={Math.min(width, WIDEST)} height={Math.min(height, TALLEST)} {...panel} />
    </Box>
  );
}
