import type { PlainCommand } from '../commands.ts';
import type { Refusal } from '../refusals.ts';
import type { GameState } from '../state/state.ts';
import { isDouble } from './dice.ts';
import { emit, type Game } from './game.ts';
import { charge, THE_BANK } from './payments.ts';
import { hasCash, isAwaited, mover } from './seats.ts';

/** The failed roll after which a player must leave jail. */
export const JAIL_ROLLS = 3;

/** The player whose turn it is is in jail. */
export function inJail(state: GameState): boolean {
  return mover(state).inJail;
}

/** The player stands on Go To Jail. */
export function onGoToJail(state: GameState): boolean {
  return state.layout.kinds[mover(state).at] === 'go-to-jail';
}

/** The player has failed their third roll. */
export function servedThreeTurns(state: GameState): boolean {
  return mover(state).jailRolls >= JAIL_ROLLS;
}

/** The action that sends the player to jail for one cause. The trip pays no salary. */
export function sendToJail(by: 'square' | 'card' | 'doubles'): (game: Game) => void {
  return (game) => {
    const { turn, layout } = game.state;
    if (layout.jail === null) throw new Error('The board sends a player to jail, but has no jail.');
    emit(game, { type: 'jailed', seat: turn.seat, from: mover(game.state).at, to: layout.jail, by });
  };
}

/** A roll in jail that is no double. */
export function failJailRoll(game: Game): void {
  const failures = mover(game.state).jailRolls + 1;
  emit(game, { type: 'jail-roll-failed', seat: game.state.turn.seat, failures });
}

/** The fine, which after the third failure is owed like any other debt. */
export function chargeFine(game: Game): void {
  charge(game, game.state.turn.seat, THE_BANK, game.state.rules.jailFine, 'fine');
}

/** Leaving jail by a roll: a double, or the third failure. */
export function leaveJail(game: Game): void {
  const { seat, lastRoll } = game.state.turn;
  emit(game, { type: 'released', seat, by: isDouble(lastRoll) ? 'double' : 'third-roll' });
}

function mayPostBail(state: GameState, command: PlainCommand): Refusal | null {
  if (!state.rules.bail) return { code: 'not-in-rules', feature: 'bail' };
  return isAwaited(state, command) ?? (inJail(state) ? null : { code: 'not-in-jail' });
}

/** `pay-fine` needs the cash. */
export function mayPayFine(state: GameState, command: PlainCommand<'pay-fine'>): Refusal | null {
  return mayPostBail(state, command) ?? hasCash(state, command.seat, state.rules.jailFine);
}

/** Paying frees the player, who then has an ordinary turn. */
export function payFine(game: Game, { seat }: PlainCommand<'pay-fine'>): void {
  chargeFine(game);
  emit(game, { type: 'released', seat, by: 'fine' });
}

/** `use-card` needs a jail card. */
export function mayUseCard(state: GameState, command: PlainCommand<'use-card'>): Refusal | null {
  const refusal = mayPostBail(state, command);
  if (refusal) return refusal;
  return mover(state).jailCards.length > 0
    ? null
    : { code: 'too-few-jail-cards', seat: command.seat, needed: 1 };
}

/** The card held longest is used, and goes under its own deck. */
export function useCard(game: Game, { seat }: PlainCommand<'use-card'>): void {
  emit(game, { type: 'card-returned', seat, ...mover(game.state).jailCards[0] });
  emit(game, { type: 'released', seat, by: 'card' });
}
