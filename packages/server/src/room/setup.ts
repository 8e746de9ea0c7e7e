import { createPosition, RULE_SETS, type Board, type RuleSetName } from '@freehold/engine';
import { parseBoard, parsePositionJson, type Parsed } from '@freehold/formats';
import { RoomError, type RoomRequest } from '@freehold/protocol';
import type { Setup } from './events.ts';

/** Is told the length of a text before it is read, and may refuse. */
type Toll = (length: number) => void;

/** The game that a request asks for. Its board and options pass the checks of a record's header. */
export async function checkedSetup(request: RoomRequest, toll: Toll): Promise<Setup> {
  const { rules = 'classic', board = 'atlantic-city', options = {} } = request;
  const plain = createPosition({ rules, players: ['Ada', 'Bo'] });
  const isBuiltIn = typeof board === 'string';
  const whole = isBuiltIn ? plain.board : await wholeBoard(board, rules, toll);
  const position = valueOf(parsePositionJson({ ...plain, options, board: whole }));
  return { rules, board: isBuiltIn ? board : position.board, options: position.options };
}

/** A board that is not whole is read as a board file is, which can extend only a built-in board. */
async function wholeBoard(board: Board, rules: RuleSetName, toll: Toll): Promise<Board> {
  if (!('extends' in board) && board.name && board.currency && board.groups && board.decks) return board;
  const text = JSON.stringify(board);
  toll(text.length);
  return RULE_SETS[rules].boardFrom(valueOf(await parseBoard(text)));
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new RoomError('bad-request', parsed.problem.message);
  return parsed.value;
}
