import type { PlainCommand } from '../commands.ts';
import type { EndReason } from '../facts.ts';
import type { Refusal } from '../refusals.ts';
import { current } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import { netWorth } from './holdings.ts';
import { isInGame, rivalsOf } from './seats.ts';

function bankruptcies(state: GameState): number {
  return state.players.filter((player) => player.bankrupt).length;
}

/** Only one player is still in. */
export function onePlayerLeft(state: GameState): boolean {
  return state.players.length - bankruptcies(state) === 1;
}

/** As many players are out as `endAfterBankruptcies` allows. */
export function bankruptcyLimitReached(state: GameState): boolean {
  return bankruptcies(state) >= (state.rules.endAfterBankruptcies ?? Infinity);
}

/** The latest bankruptcy ends the game, so no transfer or auction follows it. */
export function bankruptcyEndsGame(state: GameState): boolean {
  return onePlayerLeft(state) || bankruptcyLimitReached(state);
}

/** The action that ends the game for one reason. The richest players still in win; without money, nobody does. */
export function endGame(reason: EndReason): (game: Game) => void {
  return (game) => {
    const { players, rules } = game.state;
    const netWorths = players.map((_, seat) => netWorth(game.state, seat));
    const best = Math.max(...netWorths);
    const winners = [...players.keys()].filter(
      (seat) => rules.money && !players[seat].bankrupt && netWorths[seat] === best,
    );
    emit(game, { type: 'game-ended', reason, winners, netWorths });
  };
}

/** Each player may propose to stop once during any one turn. */
export function mayProposeStop(state: GameState, { seat }: PlainCommand<'propose-stop'>): Refusal | null {
  return (
    isInGame(state, seat) ??
    (state.turn.stopProposals.includes(seat) ? { code: 'stop-already-proposed' } : null)
  );
}

/** The others vote one by one from the proposer's left. */
export function proposeStop(game: Game, { seat }: PlainCommand<'propose-stop'>): void {
  emit(game, { type: 'stop-proposed', seat, voters: rivalsOf(game.state, seat) });
}

/** `accept` or `reject`, as a vote. */
export function castVote(game: Game, { seat, type }: PlainCommand<'accept' | 'reject'>): void {
  emit(game, { type: 'vote-cast', seat, accepts: type === 'accept' });
}

/** Nobody is left to vote. */
export function allAgree(state: GameState): boolean {
  return current(state, 'vote').voters.length === 0;
}
