import type { PIECES } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { Speed } from '@freehold/protocol';

/** The speeds of a table, as choices. */
export const SPEED_CHOICES: readonly { readonly value: Speed; readonly label: string }[] = [
  { value: 'slow', label: t`Slow` },
  { value: 'normal', label: t`Normal` },
  { value: 'fast', label: t`Fast` },
  { value: 'instant', label: t`Instant` },
];

const PIECE_NAMES: Readonly<Record<string, string>> = {
  hat: t`hat`,
  boat: t`boat`,
  key: t`key`,
  fox: t`fox`,
  kettle: t`kettle`,
  owl: t`owl`,
  lantern: t`lantern`,
  acorn: t`acorn`,
} satisfies Record<(typeof PIECES)[number], string>;

/** What a piece is called. One from a file goes by the name that it has there. */
export function describePiece(piece: string): string {
  return Object.hasOwn(PIECE_NAMES, piece) ? PIECE_NAMES[piece] : piece;
}
