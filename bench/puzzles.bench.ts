// Whether puzzles' answers and lessons' advice hold in whole games of `expert`, on fresh seeds. A lesson's games meet
// fresh dice, and not its own. After 200 rounds the richest wins.
import { seededLuck } from '@freehold/engine';
import { GAMES_OF_EVIDENCE, PUZZLES, type MinedPuzzle } from '@freehold/learning/exercises';
import { readPuzzle } from '../packages/learning/src/puzzles/puzzle.ts';
import { median, type Measure } from '../tooling/bench/measure.ts';
import { course, gamesAfter } from './puzzles/lessons.ts';
import { gapBetween, meanOf, wholeGames } from './puzzles/whole-games.ts';

/** No puzzle was mined or proved, and no lesson's figures were taken, on the seeds from here up. */
const FIRST_SEED = 4_100_000_000;
const [REPLAYED, GAMES] = [50, 500];

export default async function puzzles(): Promise<Measure[]> {
  return [...(await replays()), ...(await lessons())];
}

/** The same draw each time, whatever the puzzles' themes and margins. */
function drawn(): MinedPuzzle[] {
  const left = [...PUZZLES];
  return Array.from(
    { length: REPLAYED },
    (_, draw) => left.splice(seededLuck(FIRST_SEED).draw(0, draw, left.length), 1)[0],
  );
}

async function replays(): Promise<Measure[]> {
  const gaps: { fresh: number; stated: number }[] = [];
  for (const [place, puzzle] of drawn().entries()) {
    const { question, answers } = await readPuzzle(puzzle, 0);
    const [best, tempting] = answers
      .slice(0, 2)
      .map(({ commands }) => wholeGames(question, commands, FIRST_SEED + place * GAMES, GAMES));
    gaps.push({ fresh: gapBetween(best, tempting).gap, stated: answers[0].chance - answers[1].chance });
  }
  const count = (least: number): number => gaps.filter(({ fresh }) => fresh > least).length;
  return [
    {
      name: `Of ${REPLAYED} puzzles, the stated answer is the better`,
      figure: count(0),
      unit: '',
      atLeast: 48,
    },
    { name: 'It is better by over 5 points', figure: count(0.05), unit: '' },
    { name: 'Median gap, as stated', figure: 100 * median(gaps.map(({ stated }) => stated)), unit: 'points' },
    {
      name: 'Median gap, on fresh seeds',
      figure: 100 * median(gaps.map(({ fresh }) => fresh)),
      unit: 'points',
    },
  ];
}

async function lessons(): Promise<Measure[]> {
  const all = (await course()).map((open) => {
    const { evidence } = open.lesson;
    const [advised, ...others] = evidence.map((way) => gamesAfter(open, way, FIRST_SEED, GAMES_OF_EVIDENCE));
    const margins = others.map((other) => gapBetween(advised, other)).map(({ gap, error }) => gap / error);
    const misses = [advised, ...others].map((games, place) => Math.abs(meanOf(games) - evidence[place].wins));
    return { margin: Math.min(...margins), miss: Math.max(...misses) };
  });
  return [
    {
      name: "The narrowest margin of a lesson's advice",
      figure: Math.min(...all.map(({ margin }) => margin)),
      unit: 'standard errors',
      atLeast: 2,
    },
    {
      name: "The most that a lesson's figure is out",
      figure: 100 * Math.max(...all.map(({ miss }) => miss)),
      unit: 'points',
      atMost: 5,
    },
  ];
}
