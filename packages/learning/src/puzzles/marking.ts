import { GAMBLES, glanceAt, stateAfter, winningChances, type Branch } from '@freehold/analysis';
import { atScale, current, lowestBid, type Command, type GameState, type Money } from '@freehold/engine';
import { formatCommand } from '@freehold/formats';
import type { Question, Reply } from './reply.ts';
import { RIGHT_SHARE, type StoredAnswer } from './stored.ts';

/** A stored answer, with its commands read. */
export interface Answer extends Omit<StoredAnswer, 'commands'> {
  readonly commands: readonly Command[];
}

/** What a reply is worth. */
export interface Marked {
  readonly isRight: boolean;
  readonly chance: number;
  /** It is a right answer, but for its amount; and that amount is in the answer's range, or else dearer or cheaper. */
  readonly amount?: 'within' | 'dearer' | 'cheaper';
  /** The stored answer that it is, or `null` if its chance is an estimate. */
  readonly answer: Answer | null;
}

/** Nobody can know the least that a rival would take, so the best answer at a worse price need keep only this share. */
const RIGHT_IDEAS_SHARE = 1 / 2;

/** Marks a reply: by the stored answers if it is one of them or within a range, and otherwise by the judge. */
export function mark(question: Question, answers: readonly Answer[], reply: Reply): Marked {
  const same = answers.find(({ commands }) => keyOf(question, commands) === keyOf(question, reply.commands));
  // A pass after some bids has run the price up, which can only have helped.
  if (same && (same.right || !reply.isLatePass))
    return { isRight: same.right, chance: same.chance, answer: same };

  const [best, tempting] = answers;
  const chance = estimate(question, best, tempting, reply);
  const amount = placeIn(question, best, reply.commands);
  const least =
    tempting.chance + (amount ? RIGHT_IDEAS_SHARE : RIGHT_SHARE) * (best.chance - tempting.chance);
  return { isRight: amount === 'within' || chance >= least, chance, amount, answer: null };
}

/** The most that a deed at auction is worth winning for, by the judge; `null` if even the next bid is too much. */
export function mostWorthBidding(question: Question): Money | null {
  const { state, seat } = question;
  const passed = valueOf(question, branchOf(state, [{ type: 'pass', seat }]));
  const rivals = current(state, 'auction').bidders.filter((bidder) => bidder !== seat);
  const step = atScale(state.layout, 10);
  let most: Money | null = null;
  for (
    let amount = Math.ceil(lowestBid(state) / step) * step;
    ;
    amount += Math.max(step, Math.round(amount / 20 / step) * step)
  ) {
    const won = stateAfter(state, [
      { type: 'bid', seat, amount },
      ...rivals.map((rival): Command => ({ type: 'pass', seat: rival })),
    ]);
    if (!won || valueOf(question, { state: won }) < passed) return most;
    most = amount;
  }
}

/** The amount of a bid, or the cash that the maker of an offer pays. */
function amountOf(command: Command | undefined): Money | null {
  if (command?.type === 'bid') return command.amount;
  return command && 'give' in command ? command.give.cash - command.get.cash : null;
}

/** The same for commands that come to the same thing, in whatever order, and with or without the end of the turn. */
function keyOf({ state, seat }: Question, commands: readonly Command[], withAmounts = true): string {
  const goesOn = ({ type }: Command): boolean =>
    type === 'end' || (type === 'roll' && !state.players[seat].inJail);
  const deeds = (squares: readonly number[]): number[] => squares.toSorted((one, other) => one - other);
  return commands
    .filter((command) => !goesOn(command))
    .map((command) => {
      if (command.type === 'bid')
        return formatCommand({ ...command, amount: withAmounts ? command.amount : 0 }, state);
      if (!('give' in command)) return formatCommand(command, state);
      const [give, get] = [command.give, command.get].map((side) => ({
        ...side,
        cash: 0,
        squares: deeds(side.squares),
      }));
      return `${formatCommand({ ...command, give, get }, state)} ${withAmounts && amountOf(command)}`;
    })
    .sort()
    .join();
}

function placeIn(
  question: Question,
  { commands, range }: Answer,
  given: readonly Command[],
): Marked['amount'] {
  const amount = amountOf(given.at(-1));
  if (!range || amount === null || keyOf(question, commands, false) !== keyOf(question, given, false))
    return undefined;
  return amount < range[0] ? 'cheaper' : amount > range[1] ? 'dearer' : 'within';
}

/** The judge is better at ordering than at measuring, so a reply is placed on the scale that the stored answers give. */
function estimate(question: Question, best: Answer, tempting: Answer, reply: Reply): number {
  const [high, low] = [best, tempting].map(({ commands }) =>
    valueOf(question, branchOf(question.state, commands)),
  );
  const own = valueOf(question, reply);
  const chance =
    own >= high
      ? best.chance + Math.max(own - Math.max(high, low), 0)
      : own <= low
        ? tempting.chance + own - low
        : tempting.chance + ((best.chance - tempting.chance) * (own - low)) / (high - low);
  const isOut = reply.state.players[question.seat].bankrupt;
  return isOut ? 0 : Math.min(Math.max(chance, 0), 1);
}

function valueOf({ seat }: Question, branch: Branch): number {
  return (branch.gamble ? glanceAt(branch) : winningChances(branch.state))[seat];
}

/** Where a stored answer leads. An offer in it is one that is accepted. */
export function branchOf(start: GameState, commands: readonly Command[]): Branch {
  const last = commands.at(-1);
  const gamble = last && GAMBLES.includes(last.type) ? last : undefined;
  const state = stateAfter(start, gamble ? commands.slice(0, -1) : commands) ?? start;
  if (!last || !('give' in last) || state === start) return { state, gamble };
  return { state: stateAfter(state, [{ type: 'accept', seat: current(state, 'offer').to }]) ?? state };
}
