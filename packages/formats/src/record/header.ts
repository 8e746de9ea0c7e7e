import {
  initialState,
  type GameState,
  type LuckSource,
  type Position,
  type RecordHeader,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { assertScript } from '../position/check-script.ts';
import { speedFace } from '../position/speed-face.ts';
import { storedPositionShape } from '../position/stored-position.ts';
import { reject } from '../problem.ts';
import { list, object, peek } from '../shape/collections.ts';
import { assertVersion } from '../shape/file-keys.ts';
import { choice, text, whole } from '../shape/scalars.ts';
import { optional, refined, type Shape } from '../shape/shape.ts';
import { quoted } from '../text/wording.ts';
import { foldChecked } from './checked-fold.ts';
import { factShape } from './fact-shape.ts';
import { RECORD_FORMAT, RECORD_VERSION } from './format-record.ts';

/** Far more facts than one command can lead to. */
export const MOST_FACTS = 100_000;

/** A secret seed, or its hash. */
export const hexadecimal = refined(text(256), (digits) =>
  /^([\da-f]{2})+$/i.test(digits)
    ? digits.toLowerCase()
    : reject('bad-value', t`${quoted(digits)} is not hexadecimal.`),
);

/** A value that can be read only once the position has been. */
const later: Shape<unknown> = { schema: {}, read: (value) => value };

/** Reads a record's first line, and gives the state at step 0 with it. */
export function readHeader(value: unknown): { header: RecordHeader; state: GameState } {
  if (peek(value, 'format') === undefined)
    reject('damaged-record', t`Its first line is not the header of a record.`);
  assertVersion(value, RECORD_VERSION);
  const { revision, position, ...rest } = object({
    format: choice(t`format`, [RECORD_FORMAT]),
    version: whole(1, RECORD_VERSION),
    revision: whole(1),
    luck: later,
    position: storedPositionShape(),
    opening: later,
  }).read(value, 'header');
  const luck = readLuck(peek(rest, 'luck'), position);
  const opening = list(factShape(position), MOST_FACTS).read(peek(rest, 'opening'), 'opening');
  const state = initialState(position);
  foldChecked(state, opening);
  return { header: { revision, position, luck, opening }, state };
}

function readLuck(value: unknown, position: Position): LuckSource {
  if (peek(value, 'seedHash') !== undefined) return object({ seedHash: hexadecimal }).read(value, 'luck');
  const ids = optional(list(text(2 * LIMITS.name), LIMITS.cardsInDeck));
  const script = object({
    dice: optional(list(list(whole(), 100), LIMITS.steps)),
    speedDice: optional(list(speedFace, LIMITS.steps)),
    cards: optional(object({ chance: ids, chest: ids })),
    deals: optional(list(whole(0, position.board.squares.length - 1), LIMITS.squares)),
  });
  const luck = object({ seed: whole(Number.MIN_SAFE_INTEGER), script: optional(script) }).read(value, 'luck');
  assertScript(luck.script ?? {}, position);
  return luck;
}
