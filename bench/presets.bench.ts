// How much shorter each preset makes a game of four, on the same seeds.
import { BOTS, playOut, type BotName } from '@freehold/bots';
import {
  createPosition,
  initialState,
  PRESETS,
  seededLuck,
  startInPlace,
  type Options,
} from '@freehold/engine';
import { median, type Measure } from '../tooling/bench/measure.ts';

const GAMES = { steady: 4000, expert: 1000 } satisfies Partial<Record<BotName, number>>;
const ROUND_LIMIT = 1000;

export default function presets(): Measure[] {
  return (Object.keys(GAMES) as (keyof typeof GAMES)[]).flatMap((bot) =>
    Object.entries({ none: {}, ...PRESETS }).flatMap(([preset, options]) => {
      const { rounds, steps } = medianGame(bot, options);
      return [
        { name: `four ${bot}, preset ${preset}: median`, figure: rounds, unit: 'rounds' },
        { name: `four ${bot}, preset ${preset}: median`, figure: steps, unit: 'steps' },
      ];
    }),
  );
}

/** Games that the round limit stops count too, as the longest. */
function medianGame(bot: keyof typeof GAMES, options: Partial<Options>): { rounds: number; steps: number } {
  const players = ['Ada', 'Bo', 'Cy', 'Di'];
  const position = createPosition({ players, options: { ...options, maxRounds: ROUND_LIMIT } });
  const ends = Array.from({ length: GAMES[bot] }, (_, seed) => {
    const game = { state: initialState(position), luck: seededLuck(seed), facts: null };
    startInPlace(game);
    playOut(
      game,
      players.map(() => BOTS[bot]),
      { seed },
    );
    return game.state;
  });
  return { rounds: median(ends.map(({ round }) => round)), steps: median(ends.map(({ step }) => step)) };
}
