import type { PIECES } from '@freehold/engine';
import { t } from '@freehold/i18n';
import type { Speed } from '@freehold/protocol';
import type { LEVELS } from './options.ts';

/** What people call each pace. */
export const SPEED_NAMES: Readonly<Record<Speed, string>> = {
  slow: t`slow`,
  normal: t`normal`,
  fast: t`fast`,
  instant: t`instant`,
};

const LEVEL_NAMES: Readonly<Record<(typeof LEVELS)[number], string>> = {
  novice: t`novice`,
  steady: t`steady`,
  expert: t`expert`,
};

const PIECE_NAMES: Readonly<Record<(typeof PIECES)[number], string>> = {
  hat: t`hat`,
  boat: t`boat`,
  key: t`key`,
  fox: t`fox`,
  kettle: t`kettle`,
  owl: t`owl`,
  lantern: t`lantern`,
  acorn: t`acorn`,
};

/** A file may name any computer player or piece, and one that is unknown is called what the file calls it. */
function nameIn(names: Readonly<Record<string, string>>, id: string): string {
  return Object.hasOwn(names, id) ? names[id] : id;
}

/** Who plays a seat: "a person", or a computer player such as "steady". */
export function describePlayedBy(bot: string | null): string {
  return bot === null ? t`a person` : nameIn(LEVEL_NAMES, bot);
}

/** What people call a piece. */
export function describePiece(piece: string): string {
  return nameIn(PIECE_NAMES, piece);
}

/** The state of a setting that is on or off. */
export function describeSwitch(isOn: boolean): string {
  return isOn ? t`on` : t`off`;
}
