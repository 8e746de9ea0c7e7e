import type { Board } from '@freehold/engine';
import type { Setting } from './chain.ts';

/** Makes a store of answers, each worked out once for a board, the rules that odds depend on, and a `variant`. */
export function memory<Answer>(): (setting: Setting, variant: string, work: () => Answer) => Answer {
  const boards = new WeakMap<Board, Map<string, Answer>>();
  return ({ board, rules }, variant, work) => {
    let answers = boards.get(board);
    if (!answers) boards.set(board, (answers = new Map()));
    const { name, dice, sides, housesPerHotel, speedDie } = rules;
    const key = `${speedDie ? JSON.stringify(rules) : `${name} ${dice}d${sides} ${housesPerHotel}`} ${variant}`;
    let answer = answers.get(key);
    if (answer === undefined) answers.set(key, (answer = work()));
    return answer;
  };
}
