import type { GameState } from '@freehold/engine';
import type { ComputerMove, Question } from './thinker.ts';

/** Something that the worker keeps in a numbered slot. Its `value` is sent only when the slot changes. */
interface Kept<Value> {
  readonly slot: number;
  readonly value?: Value;
}

/**
 * A question on its way to a worker. The worker keeps the boards and the rules, since computer players remember what they
 * have worked out about those by their identity.
 */
export interface Asked extends Omit<Question, 'state'> {
  readonly state: Omit<GameState, 'board' | 'layout' | 'rules'>;
  readonly board: Kept<Pick<GameState, 'board' | 'layout'>>;
  readonly rules: Kept<GameState['rules']>;
}

/** The worker's reply. Replies come in the order of their questions. */
export type Reply = ComputerMove | { readonly failure: string };

/** One worker may think for all the rooms of a server, and this bounds its memory. */
const SLOTS = 128;

/** The asking end of a line to one worker, whatever carries its messages. */
export class ThinkingLine {
  readonly #post: (asked: Asked) => void;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  /** The least recently used comes first. */
  readonly #slots = new Map<object, number>();
  /** Whether the worker is gone, so that another is needed. */
  isBroken = false;

  constructor(post: (asked: Asked) => void) {
    this.#post = post;
  }

  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  async ask({ state: { board, layout, rules, ...state }, ...question }: Question): Promise<ComputerMove> {
    this.#post({
      ...question,
      state,
      board: this.#kept(board, { board, layout }),
      rules: this.#kept(rules, rules),
    });
    const reply = await new Promise<Reply>((hear) => this.#waiting.push(hear));
    if ('failure' in reply) throw new Error(reply.failure);
    return reply;
  }

  /** Takes the worker's next reply. */
  hear(reply: Reply): void {
    this.#waiting.shift()?.(reply);
  }

  /** Fails every open question, since the worker is gone. */
  break(failure: string): void {
    this.isBroken = true;
    for (const hear of this.#waiting.splice(0)) hear({ failure });
  }

  #kept<Value>(key: object, value: Value): Kept<Value> {
    const slots = this.#slots;
    const known = slots.get(key);
    const [evicted] = known === undefined && slots.size === SLOTS ? slots : [];
    const slot = known ?? evicted?.[1] ?? slots.size;
    slots.delete(evicted?.[0] ?? key);
    slots.set(key, slot);
    return known === undefined ? { slot, value } : { slot };
  }
}

/** The worker's end of a line: it gives the reply to each question in turn. */
export function replyingWith(think: (question: Question) => ComputerMove): (asked: Asked) => Reply {
  const slots: unknown[] = [];
  const recall = <Value>({ slot, value }: Kept<Value>): Value =>
    (slots[slot] = value ?? slots[slot]) as Value;
  return ({ state, board, rules, ...question }) => {
    try {
      return think({ ...question, state: { ...state, ...recall(board), rules: recall(rules) } });
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  };
}
