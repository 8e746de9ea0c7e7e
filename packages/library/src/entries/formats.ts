// freehold/formats: files and commands, read and written by the same code as in both apps.

// Files
export { formatPositionFile, formatRecord, parseBoard, parseRecord, readGame } from '@freehold/formats';
export type { Content, OpenedGame, ParsedRecord, ReadOptions } from '@freehold/formats';

// Commands, and a game as scripts see it
export { formatCommand, parseCommand, showJson } from '@freehold/formats';
export type { ShownGame } from '@freehold/formats';

// What can go wrong
export type { Parsed, Problem, ProblemCode } from '@freehold/formats';
