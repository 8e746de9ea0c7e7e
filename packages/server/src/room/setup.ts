import { BOARDS, createPosition, RULE_SETS, type Board, type Position } from '@freehold/engine';
import {
  checkPosition,
  parseBoard,
  parseOptionsJson,
  parsePositionJson,
  type Parsed,
} from '@freehold/formats';
import { RoomError, type RoomRequest } from '@freehold/protocol';
import type { Setup } from './events.ts';

/** Is told the length of a text before it is read, and may refuse. */
type Toll = (length: number) => void;

/** The game that a request asks for. Its board and options pass the checks of a record's header. */
export async function checkedSetup(request: RoomRequest, toll: Toll): Promise<Setup> {
  const { rules = 'classic', board = 'atlantic-city' } = request;
  const plain = createPosition({ rules, players: ['Ada', 'Bo'] });
  const isBuiltIn = typeof board === 'string';
  const whole = isBuiltIn ? BOARDS[board] : await checkedBoard(board, plain, toll);
  const options = valueOf(parseOptionsJson(request.options ?? {}, rules, whole.currency));
  const position = createPosition({ rules, board: whole, options, players: ['Ada', 'Bo'] });
  const problem = checkPosition(position);
  if (problem) throw new RoomError('bad-request', problem.message);
  return { rules, board: isBuiltIn ? board : whole, options: position.options };
}

/**
 * A board that is not whole is read as a board file is, which can extend only a built-in board. A file that states
 * everything, as `freehold convert` writes it, looks whole and is not.
 */
async function checkedBoard(board: Board, plain: Position, toll: Toll): Promise<Board> {
  const looksWhole = !('extends' in board) && board.name && board.currency && board.groups && board.decks;
  const asWhole = looksWhole ? parsePositionJson({ ...plain, board }) : null;
  if (asWhole?.ok) return asWhole.value.board;
  const text = JSON.stringify(board);
  toll(text.length);
  const asFile = await parseBoard(text);
  if (!asFile.ok && asWhole) throw new RoomError('bad-request', asWhole.problem.message);
  const played = RULE_SETS[plain.rules].boardFrom(valueOf(asFile));
  return valueOf(parsePositionJson({ ...plain, board: played })).board;
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new RoomError('bad-request', parsed.problem.message);
  return parsed.value;
}
