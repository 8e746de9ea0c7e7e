import { t } from '@freehold/i18n';
import { Box } from 'ink';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { turned } from '../../kit/forms/use-form.tsx';
import { keyHint } from '../../kit/keys/footer.ts';
import { Pane } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { ScreenContext, useScreen } from '../../kit/screen/use-screen.ts';
import { flowed } from '../../kit/text/block.ts';
import { line, styled, unstyled } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { InspectorPanel } from './inspector-panel.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { SearchPanel } from './search-panel.tsx';
import type { ReplayPanel, Study } from './study.ts';
import { WorthPanel } from './timeline.tsx';

/** The panels of the replay screen, the log first. */
const PANELS: readonly ReplayPanel[] = [
  { label: t`log`, key: 'l', Component: SearchPanel },
  { label: t`inspect`, key: 'i', Component: InspectorPanel },
  { label: t`worth`, key: 'w', isWide: true, needsMoney: true, Component: WorthPanel },
  { label: t`review`, key: 'r', isWide: true, needsMoney: true, Component: ReviewPanel },
];

/** While the condition is false, what is inside keeps its state, but is not drawn and hears no keys. */
export function Shown({ if: isShown, children }: { if: boolean; children: ReactNode }): ReactElement {
  const outer = useScreen();
  const inner = useMemo(() => ({ ...outer, isShown: outer.isShown && isShown }), [outer, isShown]);
  return (
    <Box display={isShown ? 'flex' : 'none'} flexDirection="column" flexGrow={1} flexBasis={0}>
      <ScreenContext value={inner}>{children}</ScreenContext>
    </Box>
  );
}

/** The panels of a replay, for the side column and for the board's place, and the keys that choose among them. */
export function usePanels(
  study: Study,
  startsAtReview: boolean,
  sideWidth: number,
): { side: ReactNode; wide: ReactNode; isWide: boolean } {
  const offered = PANELS.filter(({ needsMoney }) => !needsMoney || study.view.state.rules.money);
  // The panels that have been shown, the present one last.
  const [opened, setOpened] = useState(() =>
    offered.filter(({ Component }, at) => at === 0 || (startsAtReview && Component === ReviewPanel)),
  );
  const present = opened[opened.length - 1];
  const inSide = opened.findLast(({ isWide }) => !isWide) ?? offered[0];
  const show = (panel: ReplayPanel): void => setOpened([...opened.filter((other) => other !== panel), panel]);
  const toggle = (panel: ReplayPanel): void =>
    show(panel !== present ? panel : panel.isWide ? inSide : offered[0]);

  useKeys(t`Panels`, [
    {
      keys: ['tab', 'shift+tab'],
      label: t`the next or the previous panel`,
      shown: 'help',
      run: (key) => show(turned(offered, present, key === 'tab' ? 1 : -1)),
    },
    ...offered.map((panel) => ({
      keys: [panel.key],
      label: panel.label,
      shown: 'help' as const,
      run: () => toggle(panel),
    })),
  ]);

  const mounted = (isWide: boolean, shown: ReplayPanel): ReactElement[] =>
    offered
      .filter((panel) => opened.includes(panel) && Boolean(panel.isWide) === isWide)
      .map((panel) => (
        <Shown key={panel.key} if={panel === shown}>
          <panel.Component {...study} />
        </Shown>
      ));
  const tabs = offered.map((panel) => {
    const hint = keyHint({ keys: [panel.key], label: panel.label });
    return panel === present ? styled(unstyled(hint), STYLES.selected) : hint;
  });
  const tabRows = flowed(tabs, sideWidth - 1, sideWidth < 40 ? 1 : 2).map((row) => line(' ', row));
  const side = (
    <>
      {mounted(false, inSide)}
      <Pane height={tabRows.length} draw={() => tabRows} />
    </>
  );
  return { side, wide: mounted(true, present), isWide: Boolean(present.isWide) };
}
