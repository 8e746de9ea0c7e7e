import type { Bot } from '@freehold/bots';
import { seededLuck, type Seat } from '@freehold/engine';
import { expertWith } from '../../packages/bots/src/expert/expert.ts';
import { TUNED } from '../../packages/bots/src/expert/tuned.generated.ts';
import type { Tuning } from '../../packages/bots/src/expert/tuning.ts';

/** Far from the streams of the game's own luck, and of its players'. */
const FIRST_STREAM = 5000;

/** An `expert` with each of its numbers moved at random by up to a fifth, afresh for each game and seat. */
export function variedExpert(seed: number, seat: Seat): Bot {
  const { draw } = seededLuck(seed);
  let draws = 0;
  const vary = (_: string, figure: unknown): unknown =>
    typeof figure === 'number' ? figure * (0.8 + draw(FIRST_STREAM + seat, draws++, 401) / 1000) : figure;
  return expertWith(JSON.parse(JSON.stringify(TUNED), vary) as Tuning);
}
