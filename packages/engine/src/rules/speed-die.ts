import { nextSquare, squareAfter, stepsTo } from '../board/layout.ts';
import type { SquareCommand } from '../commands.ts';
import { NOBODY, type SquareIndex } from '../quantities.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState } from '../state/state.ts';
import { isDouble, totalOf, totalRolled } from './dice.ts';
import { emit, type Game } from './game.ts';
import { move } from './moving.ts';
import { rentOn } from './rent.ts';
import { isAwaited, mover } from './seats.ts';

/** All three dice are alike. */
export function rolledTriple({ turn }: GameState): boolean {
  return turn.speedFace === turn.lastRoll[0] && isDouble(turn.lastRoll);
}

/** The speed die shows the bus. */
export function rolledBus({ turn }: GameState): boolean {
  return turn.speedFace === 'bus';
}

/** The lengths of move that a bus or a triple offers, shortest first. */
function stepsOffered(state: GameState): number[] {
  const { lastRoll } = state.turn;
  if (rolledBus(state)) return [...lastRoll, totalOf(lastRoll)].sort((a, b) => a - b);
  return Array.from({ length: state.layout.size - 1 }, (_, index) => index + 1);
}

/** The squares that the player may choose between, each once and in board order; none unless the game waits for that. */
export function routesOf(state: GameState): SquareIndex[] {
  if (state.wait?.to !== 'route') return [];
  const squares = stepsOffered(state).map((steps) => squareAfter(state.layout, mover(state).at, steps));
  return [...new Set(squares)].sort((a, b) => a - b);
}

function stepsOfRoute(state: GameState, square: SquareIndex): number | undefined {
  return stepsOffered(state).find((steps) => squareAfter(state.layout, mover(state).at, steps) === square);
}

/** `move` names a square that the roll offers. */
export function mayMove(state: GameState, command: SquareCommand<'move'>): Refusal | null {
  const { square } = command;
  return (
    isAwaited(state, command) ??
    (stepsOfRoute(state, square) ? null : { code: 'off-route', square, squares: routesOf(state) })
  );
}

/** Moves forwards to the chosen square, by the shortest move that the roll offers. */
export function moveByChoice(game: Game, { square }: SquareCommand<'move'>): void {
  move(game, stepsOfRoute(game.state, square) as number, rolledBus(game.state) ? 'bus' : 'triple');
}

/** The first move of a scout has been settled, and the second is still to come. */
export function scoutIsDue({ turn }: GameState): boolean {
  return turn.scouting;
}

/** The next other deed that nobody owns, or else the next on which the player would owe rent. */
function scoutedSquare(state: GameState): SquareIndex | null {
  const { layout, owners, turn } = state;
  const { at } = mover(state);
  const next = (passes: (deed: SquareIndex) => boolean): SquareIndex | null =>
    nextSquare(layout, at, (square) => square !== at && layout.groupOf[square] >= 0 && passes(square));
  return (
    next((deed) => owners[deed] === NOBODY) ??
    next((deed) => owners[deed] !== turn.seat && rentOn(state, deed, totalRolled(turn)) > 0)
  );
}

/** The scout has a deed to go to. */
export function scoutFindsDeed(state: GameState): boolean {
  return scoutedSquare(state) !== null;
}

/** Moves forwards to the deed that the scout has found. */
export function moveByScout(game: Game): void {
  const { state } = game;
  move(game, stepsTo(state.layout, mover(state).at, scoutedSquare(state) as SquareIndex), 'scout');
}

/** With nowhere to go, the scout's move is over. */
export function restScout(game: Game): void {
  emit(game, { type: 'scout-stayed', seat: game.state.turn.seat });
}
