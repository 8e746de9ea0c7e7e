import { BOTS, contextsFor, type BotName } from '@freehold/bots';
import { copyState, playInPlace, seededLuck, type Fact, type Step } from '@freehold/engine';
import { mark } from '../../packages/learning/src/puzzles/marking.ts';
import { readPuzzle, type OpenPuzzle } from '../../packages/learning/src/puzzles/puzzle.ts';
import { replyIn, settles } from '../../packages/learning/src/puzzles/reply.ts';
import type { MinedPuzzle } from '../../packages/learning/src/puzzles/stored.ts';
import type { Nugget } from './mine.ts';

/** What each computer player adds to a puzzle's rating by getting it wrong. */
const FAILURES: readonly (readonly [BotName, number])[] = [
  ['novice', 100],
  ['casual', 100],
  ['steady', 150],
  ['expert', 200],
  ['master', 200],
];
const EASIEST = 700;
/** Up to this much is added as the gap narrows from `WIDE` to nothing, and this much for each command after the first. */
const [SUBTLETY, WIDE, LENGTH] = [300, 0.3, 15];

/** Rates a puzzle by which computer players get it wrong, by how narrow its gap is, and by the length of its answer. */
export async function graded(nugget: Nugget): Promise<MinedPuzzle> {
  const open = await readPuzzle(nugget, 0);
  const [best, tempting] = nugget.answers;
  const failures = FAILURES.reduce((sum, [bot, weight]) => sum + (solves(bot, open) ? 0 : weight), 0);
  const subtlety = SUBTLETY * Math.max(1 - (best.chance - tempting.chance) / WIDE, 0);
  const rating = 10 * Math.round((EASIEST + failures + subtlety + LENGTH * (best.commands.length - 1)) / 10);
  const { id, theme, ...rest } = nugget;
  return { id, theme, rating, ...rest };
}

/** Whether a computer player's answer is marked right, against `expert` in the other seats. */
function solves(bot: BotName, { question, answers }: OpenPuzzle): boolean {
  const game = { state: copyState(question.state), luck: seededLuck(0), facts: [] as Fact[] };
  const contextAt = contextsFor({ seed: 0 });
  const steps: Step[] = [];
  do {
    const { state } = game;
    const { command } = BOTS[state.wait?.seat === question.seat ? bot : 'expert'](state, contextAt(state));
    playInPlace(game, command);
    steps.push({ step: state.step, command, facts: game.facts.splice(0) });
  } while (!settles(question, steps[steps.length - 1]));
  return mark(question, answers, replyIn(question, steps)).isRight;
}
