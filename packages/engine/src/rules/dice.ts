import type { FactOf } from '../facts.ts';
import { nextRoll, nextSpeedFace } from '../luck/draws.ts';
import type { Roll, Seat } from '../quantities.ts';
import type { Rules } from '../setup/rule-sets.ts';
import type { GameState, Turn } from '../state/state.ts';
import { emit, emitRoll, type Game } from './game.ts';
import { pay } from './payments.ts';
import { mover } from './seats.ts';

/** The double of one turn that sends a player to jail. */
export const DOUBLES_TO_JAIL = 3;

/** The sum of the faces. */
export function totalOf(roll: Roll): number {
  let total = 0;
  for (let die = 0; die < roll.length; die++) total += roll[die];
  return total;
}

/** The sum of all the dice of the turn's last roll. The bus and the scout count 0. */
export function totalRolled({ lastRoll, speedFace }: Turn): number {
  return totalOf(lastRoll) + (typeof speedFace === 'number' ? speedFace : 0);
}

/** The average total of a roll of the ordinary dice. */
export function meanRoll({ dice, sides }: Rules): number {
  return (dice * (sides + 1)) / 2;
}

/** Two or more dice, all showing the same face. */
export function isDouble(roll: Roll): boolean {
  for (let die = 1; die < roll.length; die++) if (roll[die] !== roll[0]) return false;
  return roll.length > 1;
}

/** Rolls the dice for any purpose. The speed die joins in for a move, once the player has drawn a salary. */
export function roll(game: Game, seat: Seat, purpose: FactOf<'rolled'>['for']): Roll {
  const { state, luck } = game;
  const dice = nextRoll(state, luck);
  if (state.rules.speedDie && purpose === 'move' && state.players[seat].lapped) {
    emitRoll(game, { type: 'rolled', seat, dice, speedDie: nextSpeedFace(state, luck), for: purpose });
  } else {
    emitRoll(game, { type: 'rolled', seat, dice, for: purpose });
  }
  return dice;
}

/** The `roll` command. The bonus for a double of ones is paid before anything else. */
export function throwDice(game: Game): void {
  const { turn, rules } = game.state;
  const dice = roll(game, turn.seat, mover(game.state).inJail ? 'jail' : 'move');
  if (dice[0] === 1 && isDouble(dice)) pay(game, 'bank', turn.seat, rules.snakeEyesBonus, 'snake-eyes');
}

/** The last roll was a double, in rules where that means something. */
export function rolledDouble({ rules, turn }: GameState): boolean {
  return rules.doubles && isDouble(turn.lastRoll);
}

/** On a board with no jail, a third double is like any other. */
export function isThirdDouble({ turn, layout }: GameState): boolean {
  return turn.doubles + 1 >= DOUBLES_TO_JAIL && layout.jail !== null;
}

/** After a double the player rolls again. */
export function earnExtraRoll(game: Game): void {
  emit(game, { type: 'extra-roll-earned', seat: game.state.turn.seat });
}
