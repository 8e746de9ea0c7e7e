import type { GameState } from '@freehold/engine';
import type { ComputerMove, Question } from '@freehold/table';

/** The parts of a state that a move never changes. */
export type Setting = Pick<GameState, 'board' | 'layout' | 'rules'>;

/**
 * A question for the worker. The setting is sent only when it changes, since computer players remember what they have
 * worked out about a board by its identity.
 */
export interface Asked extends Omit<Question, 'state'> {
  readonly state: Omit<GameState, keyof Setting>;
  readonly setting?: Setting;
}

/** The worker's reply. Replies come in the order of their questions. */
export type Reply = ComputerMove | { readonly failure: string };

/** Makes the worker that calls it answer the page's questions. */
export function answerWith(think: (question: Question) => ComputerMove): void {
  let known: Setting;
  function replyTo({ setting = known, state, ...question }: Asked): Reply {
    known = setting;
    try {
      return think({ ...question, state: { ...state, ...setting } });
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  }
  addEventListener('message', ({ data }: MessageEvent<Asked>) => postMessage(replyTo(data)));
}
