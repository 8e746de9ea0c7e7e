import type { Wait, WaitName } from '@freehold/engine';
import type { Bot } from './bot.ts';
import { plain } from './moves.ts';

/** What a computer player does in each wait. A vote is the table's to choose. */
export type Answers = Readonly<Record<Exclude<WaitName, 'vote'>, Bot>>;

/** The computer player that gives these answers, but votes and turns down offers as the table asks. */
export function answering(own: Answers): Bot {
  const answers: Readonly<Record<WaitName, Bot>> = {
    ...own,
    offer: (state, context) =>
      context.trading ? own.offer(state, context) : plain('reject', context.seat, 'not-trading'),
    vote: (_, { seat, agreesToStop }) =>
      agreesToStop ? plain('accept', seat, 'agrees-to-stop') : plain('reject', seat, 'plays-on'),
  };
  // Most moves answer these, and a lookup by name would slow a simulation.
  const { roll, end, bid, debt, purchase } = answers;
  return (state, context) => {
    const { to } = state.wait as Wait;
    if (to === 'end') return end(state, context);
    if (to === 'roll') return roll(state, context);
    if (to === 'bid') return bid(state, context);
    if (to === 'debt') return debt(state, context);
    return to === 'purchase' ? purchase(state, context) : answers[to](state, context);
  };
}
