import type { Text } from '../../../kit/text/line.ts';
import type { Choice } from '../actions.tsx';

/** What the decision panel holds at one moment. */
export interface PanelContent {
  /** Rows that fit the panel's width. */
  readonly lines: readonly Text[];
  readonly choices: readonly Choice[];
  /** Takes keys that are not choices, such as the digits of a bid. */
  readonly onKey?: (key: string) => boolean;
}
