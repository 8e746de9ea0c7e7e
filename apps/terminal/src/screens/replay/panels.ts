import { ReviewPanel } from './review-panel.tsx';
import { InspectorPanel } from './inspector-panel.tsx';
import { SearchPanel } from './search-panel.tsx';
import type { ReplayPanel } from './study.ts';
import { WorthPanel } from './timeline.tsx';

/** The panels of the replay screen, the log first. */
export const REPLAY_PANELS: readonly ReplayPanel[] = [
  { name: 'log', key: 'l', Component: SearchPanel },
  { name: 'inspect', key: 'i', Component: InspectorPanel },
  { name: 'worth', key: 'w', isWide: true, needsMoney: true, Component: WorthPanel },
  { name: 'review', key: 'r', isWide: true, needsMoney: true, Component: ReviewPanel },
];
