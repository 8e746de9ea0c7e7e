import { createHash } from 'node:crypto';
import { foldRecord, type Money } from '@freehold/engine';
import { formatMove, readGame } from '@freehold/formats';
import { RIGHT_SHARE, type MinedPuzzle } from '../../packages/learning/src/puzzles/stored.ts';
import { LEAST_PROMISE, ROUND, type Idea, type Lead } from './ideas.ts';
import { momentsOf, positionFileOf, type Moment } from './moments.ts';
import { VEINS } from './veins.ts';
import { gapBetween, meanOf, wholeGames, type Asked } from './whole-games.ts';

/** A puzzle as whole games have left it, before it is graded. */
export type Nugget = Omit<MinedPuzzle, 'rating'>;

/** One game to search, for one vein. */
export interface Claim {
  readonly vein: number;
  readonly game: number;
}

/** Each vein has this many seeds from here up, and each of its games a run of seeds for whole games. */
const SEEDS = { first: 3_000_000_000, ofVein: 100_000_000, ofGame: 2000 };
/** The chances between which a player has something at stake. */
const [HOPELESS, CERTAIN] = [0.2, 0.92];
/** A first few games, which decide only whether to go on, so that they do not flatter the figures. */
const TRIAL = { games: 80, gap: 0.06 };
/** Then batches, until the gap is `errors` standard errors wide and one beyond `gap`, or plainly will not be. */
const PROOF = { batch: 200, fewest: 400, most: 1000, gap: 0.05, errors: 3.5 };

/** The puzzle in one game, from the first moment that looks like one; `null` if whole games do not bear that out. */
export default async function mine({ vein: place, game }: Claim): Promise<Nugget | null> {
  const vein = VEINS[place];
  const seed = SEEDS.first + place * SEEDS.ofVein + game * SEEDS.ofGame;
  for (const moment of momentsOf(seed)) {
    const { state } = moment;
    if (state.wait?.to !== vein.wait || isUnderWay(moment)) continue;
    if (!promises(vein.leadIn(state, state.wait.seat))) continue;
    // A position file forgets the decks and the refusals, so the puzzle is what it gives, and not the game it came from.
    const position = positionFileOf(moment);
    const read = await readGame(JSON.stringify(position), 'puzzle.json', { seed });
    if (!read.ok) throw new Error(`The game of seed ${seed} gives a bad position: ${read.problem.message}`);
    const asked = foldRecord(read.value.record);
    const seat = asked.players.findIndex(({ bot }) => bot === null);
    const lead = vein.leadIn(asked, seat);
    const proof = promises(lead) && prove({ state: asked, seat }, lead, seed + 1);
    const id = createHash('sha256')
      .update(JSON.stringify(position))
      .digest()
      .readUInt32BE()
      .toString(36)
      .slice(-5);
    return proof ? { id, theme: vein.theme, player: asked.players[seat].name, position, ...proof } : null;
  }
  return null;
}

/** Whether the awaited player has already begun on their answer. */
function isUnderWay({ state, commands }: Moment): boolean {
  const last = commands.at(-1);
  return (
    last?.seat === state.wait?.seat && ['build', 'sell', 'mortgage', 'unmortgage'].includes(last?.type ?? '')
  );
}

function promises(lead: Lead | null): lead is Lead {
  if (!lead) return false;
  const [best, tempting] = [lead.best.value, lead.tempting.value];
  return best - tempting >= LEAST_PROMISE && best > HOPELESS && best < CERTAIN;
}

function prove(asked: Asked, lead: Lead, seed: number): Pick<Nugget, 'games' | 'error' | 'answers'> | null {
  const play = ({ commands }: Idea, from: number, games: number): number[] =>
    wholeGames(asked, commands, seed + from, games);
  const trial = gapBetween(
    play(lead.best, PROOF.most, TRIAL.games),
    play(lead.tempting, PROOF.most, TRIAL.games),
  );
  if (trial.gap < TRIAL.gap) return null;

  const [best, tempting]: number[][] = [[], []];
  let [gap, error] = [0, 1];
  while (best.length < PROOF.fewest || gap < PROOF.errors * error || gap - error < PROOF.gap) {
    if (best.length >= PROOF.most || (best.length > 0 && gap + error / 2 < PROOF.gap + 0.02)) return null;
    best.push(...play(lead.best, best.length, PROOF.batch));
    tempting.push(...play(lead.tempting, tempting.length, PROOF.batch));
    ({ gap, error } = gapBetween(best, tempting));
  }

  const lossOf = (idea: Idea): number => gapBetween(best, play(idea, 0, PROOF.fewest)).gap;
  const answerOf = (idea: Idea, loss: number): Nugget['answers'][number] => ({
    commands: idea.commands.map((command) => formatMove(command, asked.state, { names: true })),
    chance: Number(Math.max(meanOf(best) - loss, 0).toFixed(3)),
    right: loss <= (1 - RIGHT_SHARE) * gap,
  });
  const others = lead.other ? [answerOf(lead.other, lossOf(lead.other))] : [];
  const first = { ...answerOf(lead.best, 0), range: rangeOf(lead, (idea) => lossOf(idea) <= gap / 2) };
  // A best answer that is not the best is no puzzle, and nor is a trade that is no better than none.
  if (others.some(({ chance, right }) => chance > first.chance + 0.01 || (right && first.range))) return null;
  return {
    games: best.length,
    error: Number(error.toFixed(3)),
    answers: [first, answerOf(lead.tempting, gap), ...others],
  };
}

/** From the least amount that does to the most that the judge calls right, drawn in until whole games bear that end out. */
function rangeOf(
  { best, tempting, amounts }: Lead,
  holds: (idea: Idea) => boolean,
): [Money, Money] | undefined {
  if (!amounts) return undefined;
  const { least, at } = amounts;
  const floor = tempting.value + RIGHT_SHARE * (best.value - tempting.value);
  const first = Math.ceil(least / ROUND) * ROUND;
  let steps = 0;
  while ((at(first + (steps + 1) * ROUND)?.value ?? -1) >= floor) steps++;
  while (steps > 0 && !holds(at(first + steps * ROUND) as Idea)) steps = Math.floor(steps / 2);
  return [least, first + steps * ROUND];
}
