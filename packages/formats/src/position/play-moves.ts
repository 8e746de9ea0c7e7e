import {
  applyEntry,
  initialState,
  playInPlace,
  RULES_REVISION,
  seededLuck,
  startInPlace,
  type Entry,
  type Fact,
  type GameRecord,
  type GameState,
  type Luck,
  type Note,
  type Position,
  type SeededLuckSource,
  type Step,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { formatMove } from '../notation/format-command.ts';
import { readMove } from '../notation/parse-command.ts';
import { readPlayer } from '../notation/players.ts';
import { inside, reject } from '../problem.ts';
import { quoted } from '../text/wording.ts';
import type { PositionFile } from './position-file-shape.ts';
import { readBot } from './position-file.ts';

type Move = NonNullable<PositionFile['moves']>[number];

/** Opens a game from a position and plays a file's moves, giving the record of it. */
export function playMoves(
  position: Position,
  source: SeededLuckSource,
  moves: readonly Move[],
  bots: readonly string[] | undefined,
): GameRecord {
  const state = initialState(position);
  const luck = seededLuck(source.seed, source.script);
  const opening: Fact[] = [];
  startInPlace({ state, luck, facts: opening });
  const entries = moves.map((move, place) =>
    inside(['moves', place], (): Entry => {
      if (typeof move === 'string') return playMove(state, luck, move, place + 1);
      const note = noteOf(move, state, bots);
      applyEntry(state, note);
      return note;
    }),
  );
  return { header: { revision: RULES_REVISION, position, luck: source, opening }, entries };
}

/** Plays one of a file's moves in place, or rejects it. `move` is its number, from 1. */
export function playMove(state: GameState, luck: Luck, text: string, move: number): Step {
  const command = readMove(text, state);
  const facts: Fact[] = [];
  const refusal = playInPlace({ state, luck, facts }, command);
  if (!refusal) return { step: state.step, command, facts };
  const message = t`The rules refuse move ${move}, ${quoted(formatMove(command, state, { names: true }))}.`;
  return reject('refused-move', message, { move, refused: { state, command, refusal } });
}

function noteOf(move: Exclude<Move, string>, state: GameState, bots: readonly string[] | undefined): Note {
  if (move.note === 'round-limit-set') return move;
  return { note: move.note, seat: readPlayer(move.player, state.players), bot: readBot(move.bot, bots) };
}
