// freehold/engine: the rules, with no input, output, clock or hidden randomness.

// Setting up
export { BOARDS, createPosition, seededLuck } from '@freehold/engine';
export type { Board, Luck, Options, Position, PositionDraft, RuleSetName, Square } from '@freehold/engine';

// Playing
export { legalCommands, play, startGame } from '@freehold/engine';
export type { Command, Fact, GameState, LegalCommand, Outcome, PlayResult, Refusal } from '@freehold/engine';

// The same chart, for XState's own `createActor`
export { machine } from '@freehold/engine';
export type { GameContext, GameInput, GameMachine } from '@freehold/engine';

// Asking about a game
export { canRaise, deedsOf, isDeed, lowestBid, netWorth, NOBODY, rentOn } from '@freehold/engine';
export type { Money, Player, Seat, SquareIndex, Wait } from '@freehold/engine';

// Records
export { foldRecord, isStep, luckOf, startRecord, verifyRecord } from '@freehold/engine';
export type { Entry, GameRecord, Mismatch, Step } from '@freehold/engine';
