import type { Command, Entry, GameState, Note, Position, Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { readCommand } from '../notation/parse-command.ts';
import { readPlayer } from '../notation/players.ts';
import { assertBot } from '../position/check-position.ts';
import { reject } from '../problem.ts';
import { list, object, peek, variants } from '../shape/collections.ts';
import { rejectKind, text, whole } from '../shape/scalars.ts';
import { isMap, nullable, refined, type Shape } from '../shape/shape.ts';
import { foldChecked } from './checked-fold.ts';
import { factShape } from './fact-shape.ts';
import { hexadecimal, MOST_FACTS } from './header.ts';

/** Text that the notation reads, and so needs no tidying of its own. */
const notation: Shape<string> = {
  schema: { type: 'string' },
  read(value, key) {
    const fits =
      (typeof value === 'string' || typeof value === 'number') && `${value}`.length <= LIMITS.commandLength;
    return fits ? `${value}` : rejectKind(key, t`a line of text`, value);
  },
};

/** A reader for the lines after a header, in order. It folds each step into `state`, to be sure that it can be. */
export function entryReader(position: Position, state: GameState): (value: unknown) => Entry {
  const stepShape = object({
    step: whole(1),
    player: notation,
    command: notation,
    facts: list(factShape(position), MOST_FACTS),
  });
  const noteShape: Shape<Note> = variants('note', t`note`, {
    'seat-changed': {
      seat: whole(0, position.players.length - 1),
      bot: nullable(refined(text(LIMITS.name), assertBot)),
    },
    'round-limit-set': { maxRounds: nullable(whole(1)) },
    'seed-revealed': { seed: hexadecimal },
  });

  // Most commands are one of a few, so each is read once.
  const known = position.players.map(() => new Map<string, Command>());
  function commandOf(seat: Seat, typed: string): Command {
    const command = known[seat].get(typed) ?? readCommand(typed, position, seat);
    known[seat].set(typed, command);
    return command;
  }

  return (value) => {
    const isNote = isMap(value) && !('step' in value) && peek(value, 'note') !== undefined;
    if (isNote) return noteShape.read(value, 'line');
    const { step, player, command, facts } = stepShape.read(value, 'line');
    if (step !== state.step + 1)
      reject('damaged-record', t`Step ${state.step + 1} should come here, not step ${step}.`);
    foldChecked(state, facts);
    state.step = step;
    return { step, command: commandOf(readPlayer(player, position.players), command), facts };
  };
}
