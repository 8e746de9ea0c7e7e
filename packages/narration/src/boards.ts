import type { BoardName } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { Caption } from './options.ts';

/** The built-in boards, for people choosing one. */
export const BOARD_CAPTIONS: Readonly<Record<BoardName, Caption>> = {
  'atlantic-city': { label: t`Atlantic City`, help: t`From Mediterranean Avenue to Boardwalk, in dollars.` },
  london: { label: t`London`, help: t`From Old Kent Road to Mayfair, in pounds.` },
  paris: { label: t`Paris`, help: t`From Belleville to the Rue de la Paix, in euros.` },
  madrid: { label: t`Madrid`, help: t`From Ronda de Valencia to Paseo del Prado, in euros.` },
  germany: { label: t`Germany`, help: t`From Badstraße to Schlossallee, in euros.` },
  playground: { label: t`Playground`, help: t`A short game for young children, with one die and tiny sums.` },
  millions: { label: t`Millions`, help: t`From Tannery Yard to Private Island, with $15M each.` },
};

/** What people call a board, given its own name: "Atlantic City" for `atlantic-city`. */
export function describeBoardName(name: string): string {
  return Object.hasOwn(BOARD_CAPTIONS, name) ? BOARD_CAPTIONS[name as BoardName].label : name;
}
