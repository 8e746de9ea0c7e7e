export { LIMITS } from './limits.ts';
export type { Parsed, Problem, ProblemCode } from './problem.ts';
export type { Content } from './text/decode.ts';

export { parseAmount, parseTypedAmount } from './notation/amount.ts';
export { completeCommand } from './notation/complete-command.ts';
export { formatCommand, formatMove, type CommandStyle } from './notation/format-command.ts';
export { COMMAND_WORDS, parseCommand, type Names } from './notation/parse-command.ts';
export { matchPlayer } from './notation/players.ts';
export { partsOfWord, tellingPart } from './notation/name-parts.ts';
export { matchSquare, NICKNAMES } from './notation/squares.ts';
export { checkName } from './notation/typed-name.ts';
export { cleanName, fold } from './text/fold.ts';
export { matchChoice } from './text/nearest.ts';

export { formatBoardLink, parseBoardLink } from './board/board-link.ts';
export { boardProblems } from './board/check-board.ts';
export { defaultNameOf, defaultWordsOf } from './board/defaults.ts';
export { formatBoardFile } from './board/format-board.ts';
export { openBoard, parseBoard, type OpenedBoard } from './board/parse-board.ts';
export { formatRow } from './sheet/format-row.ts';
export { readSheet } from './sheet/read-sheet.ts';
export { SHEET_COLUMNS } from './sheet/columns.ts';
export type { SheetColumn, SheetHeadings, SheetReading } from './sheet/columns.ts';
export { checkOptions, checkPosition } from './position/check-position.ts';
export { formatPositionFile } from './position/to-position-file.ts';
export { parseOption, parseOptionsJson, parseSettings } from './position/options.ts';
export type { Evidence, Goal, Lesson } from './position/lesson.ts';
export type { ReadOptions } from './position/read-position.ts';
export { parsePositionJson } from './position/stored-position.ts';
export { readGame, type OpenedGame } from './read-game.ts';
export { formatEntry, formatHeader, formatRecord } from './record/format-record.ts';
export { formatLink, parseLink } from './record/link.ts';
export { asStored, needsVersion2 } from './record/versions.ts';
export { parseRecord, type ParsedRecord } from './record/parse-record.ts';

export { EXAMPLES, type Example } from './examples.ts';
export { showJson, type ShownGame, type ShownWait } from './show-json.ts';
