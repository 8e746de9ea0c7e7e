import { BOARDS, createPosition, initialState, seededLuck, startInPlace } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import { playOut } from './play-out.ts';
import { BOT_NAMES } from './names.ts';
import { BOTS } from './registry.ts';

/** People take about six seconds over a step. */
const STEPS_A_MINUTE = 10;

function played(name, seats, seed, setting) {
  const players = ['Ada', 'Bo', 'Cy', 'Di'].slice(0, seats);
  const game = {
    state: initialState(createPosition({ ...setting, players })),
    luck: seededLuck(seed),
    facts: [],
  };
  startInPlace(game);
  playOut(game, Array(seats).fill(BOTS[name]), { seed });
  return game;
}

describe.each(BOT_NAMES)('%s', (name) => {
  test.each([2, 3, 4])('takes 15 to 30 minutes over a usual game of %i on the playground', (seats) => {
    const games = Array.from({ length: 201 }, (_, seed) =>
      played(name, seats, seed, { board: BOARDS.playground }),
    );
    const minutes = games.map(({ state }) => state.step / STEPS_A_MINUTE).sort((a, b) => a - b);
    expect(minutes[100]).toBeGreaterThanOrEqual(15);
    expect(minutes[100]).toBeLessThanOrEqual(30);
  });

  test('does not crawl through an auction in millions', () => {
    const options = { maxRounds: 15, startingCash: 5_000_000 };
    const facts = [1, 2, 3].flatMap(
      (seed) => played(name, 4, seed, { board: BOARDS.millions, options }).facts,
    );
    const count = (type) => facts.filter((fact) => fact.type === type).length;
    expect(count('bid-placed') / count('auction-opened')).toBeLessThan(25);
  });
});
