import { GAMBLES, type Branch } from '@freehold/analysis';
import {
  applyEntry,
  copyState,
  isStep,
  reversed,
  type Command,
  type CommandType,
  type Entry,
  type GameState,
  type Seat,
  type Step,
} from '@freehold/engine';
import type { Theme } from './stored.ts';

/** What a puzzle asks, of whom, and in what position. */
export interface Question {
  readonly theme: Theme;
  readonly state: GameState;
  readonly seat: Seat;
}

/** What a player's answer came to, without the haggling and the bids on the way. */
export interface Reply extends Branch {
  readonly commands: readonly Command[];
  /** They passed, but only after bidding. */
  readonly isLatePass: boolean;
}

const CLOSING: readonly CommandType[] = [...GAMBLES, 'end', 'buy', 'decline', 'pay-fine', 'use-card'];
const HAGGLING: readonly CommandType[] = [
  'offer',
  'counter',
  'accept',
  'reject',
  'withdraw',
  'bid',
  'propose-stop',
];

/** Whether a step is the last of an answer. */
export function settles({ theme, state, seat }: Question, { command, facts }: Step): boolean {
  const tells = (type: string): boolean => facts.some((fact) => fact.type === type);
  const isOwn = command.seat === seat;
  if (tells('game-ended') || (isOwn && tells('went-bankrupt'))) return true;
  switch (state.wait?.to) {
    case 'bid':
      return tells('auction-closed') || (isOwn && command.type === 'pass');
    case 'offer':
      return command.type !== 'counter';
    case 'debt':
      // Paying a jail fine can move the player straight into another debt.
      return tells('debt-closed') && !facts.some((fact) => fact.type === 'debt-opened' && fact.seat === seat);
    case 'transfer':
      return !facts.some((fact) => fact.type === 'waiting' && fact.to === 'transfer' && fact.seat === seat);
    case 'roll':
    case 'end':
    case 'purchase':
    case 'route':
    case 'choice':
    case 'vote':
    case undefined:
      return (isOwn && CLOSING.includes(command.type)) || (theme === 'trade' && tells('offer-accepted'));
  }
}

/** The answer that some entries give, the last of which settles it. */
export function replyIn({ state: start, seat }: Question, entries: readonly Entry[]): Reply {
  const steps = entries.filter(isStep);
  const last = steps[steps.length - 1].command;
  const gamble = GAMBLES.includes(last.type) ? last : undefined;
  const state = copyState(start);
  for (const entry of gamble ? entries.slice(0, -1) : entries) applyEntry(state, entry);

  const isAsked = start.wait?.to === 'offer';
  const commands = steps.flatMap(({ command, facts }, place): Command[] => {
    if (isAsked && place === 0 && command.type === 'accept') return [command];
    const own = command.seat === seat && !HAGGLING.includes(command.type) ? [command] : [];
    const settled = facts.flatMap((fact): Command[] => {
      if (fact.type === 'auction-closed' && fact.winner === seat)
        return [{ type: 'bid', seat, amount: fact.amount, ...(fact.building && { square: fact.square }) }];
      if (fact.type !== 'offer-accepted') return [];
      const { to, give, get } = fact.from === seat ? fact : reversed(fact);
      return [isAsked ? { type: 'counter', seat, give, get } : { type: 'offer', seat, to, give, get }];
    });
    return [...own, ...settled];
  });
  const hasBid = steps.some(({ command }) => command.seat === seat && command.type === 'bid');
  return {
    commands: isAsked && commands.length === 0 ? [{ type: 'reject', seat }] : commands,
    isLatePass: hasBid && last.type === 'pass' && last.seat === seat,
    state,
    gamble,
  };
}
