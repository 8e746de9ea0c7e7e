import { BOT_NAMES } from '@freehold/bots';
import { createPosition, foldRecord, isStep, scriptOf, startRecord, verifyRecord } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import { firstGames, playGames, simulationFrom, simulationOf, sumOfTallies, summaryOf } from '../index.ts';
import { emptyTally, PARTS_OF_A_WIN } from './tally.ts';

const seated = (bots, draft = {}) =>
  createPosition({ players: bots.map((bot, seat) => ({ name: `P${seat}`, bot })), ...draft });
const FOUR = ['dealer', 'thrifty', 'casual', 'thrifty'];

async function recordsOf(simulation, games) {
  const records = [];
  await playGames(simulation, { numbers: firstGames(games), onRecord: (record) => records.push(record) });
  return records;
}

describe('a simulation', () => {
  test('gives the same totals however its games are shared out, and others for another seed', async () => {
    const run = (seed, numbers) => playGames(simulationOf(seated(FOUR), seed), { numbers });
    const whole = await run(1, firstGames(6));
    expect(sumOfTallies([await run(1, [6, 2, 3]), await run(1, [5]), await run(1, [1, 4])])).toEqual(whole);
    expect(await run(2, firstGames(6))).not.toEqual(whole);
  });

  test('rotates the seats, and credits each win to the entrant and to the place in the order of play', async () => {
    const simulation = simulationOf(seated(FOUR, { options: { maxRounds: 20 } }), 1);
    const ends = (await recordsOf(simulation, 9)).map((record) => foldRecord(record));
    expect(ends.slice(0, 5).map(({ players }) => players[0].name)).toEqual(['P0', 'P1', 'P2', 'P3', 'P0']);

    const summary = summaryOf(await playGames(simulation, { numbers: firstGames(9) }));
    const wonBy = (pick) => ends.filter((state) => state.result.winners[0] === pick(state)).length;
    expect(summary.entrants.map(({ wins }) => wins)).toEqual(
      FOUR.map((_, entrant) =>
        wonBy(({ players }) => players.findIndex(({ name }) => name === `P${entrant}`)),
      ),
    );
    expect(summary.turnOrder.map(({ wins }) => wins)).toEqual(
      FOUR.map((_, place) => wonBy(({ firstSeat }) => (firstSeat + place) % 4)),
    );
    expect(summary.turns).toBe(ends.reduce((sum, { turns }) => sum + turns, 0));
  });

  test('splits a shared win, and stops at 1,000 rounds', async () => {
    const options = { startingCash: 0, salary: 0 };
    const simulation = simulationOf(seated(FOUR.slice(1), { rules: 'simple', options }), 1);
    const summary = summaryOf(await playGames(simulation, { numbers: [1] }));
    expect(summary).toMatchObject({ games: 1, finished: 0, stopped: 1, turns: 3000, medianRounds: 1000 });
    expect(summary.entrants.map(({ wins }) => wins)).toEqual([1 / 3, 1 / 3, 1 / 3]);
  });

  test('writes records that verify', async () => {
    const position = seated(['steady', 'dealer', 'random'], { options: { maxRounds: 40, dealtDeeds: 2 } });
    const records = await recordsOf(simulationOf(position, 3), 3);
    expect(records.map(verifyRecord)).toEqual([null, null, null]);
  });

  test('plays on from a record with fresh luck, in records that verify', async () => {
    const [whole] = await recordsOf(simulationOf(seated(FOUR, { options: { maxRounds: 45 } }), 5), 1);
    const past = { ...whole, entries: whole.entries.slice(0, 250) };
    const records = await recordsOf(simulationFrom(past, FOUR, 1), 2);
    for (const record of records) {
      expect(verifyRecord(record)).toBeNull();
      expect(foldRecord(record, 250).owners).toEqual(foldRecord(past).owners);
    }
    expect(records[0].entries).not.toEqual(records[1].entries);
  });

  test('keeps the scripted dice of a position in every game', async () => {
    const position = seated(FOUR, { turn: 0, options: { maxRounds: 1 } });
    const record = startRecord(position, { seed: 1, script: { dice: [[1, 2]] } });
    for (const { entries } of await recordsOf(simulationFrom(record, FOUR, 1), 3)) {
      expect(entries.find(isStep).facts[0]).toMatchObject({ seat: 0, dice: [1, 2] });
    }
  });

  test.each(BOT_NAMES)('has %s move alike whatever the luck to come', async (bot) => {
    const position = seated([bot, bot, bot], { options: { maxRounds: 30, dealtDeeds: 6 } });
    const simulation = simulationOf(position, 2);
    const [played] = await recordsOf(simulation, 1);
    const { dice } = scriptOf(played);
    const commandsOf = (entries) => entries.map(({ command }) => command);
    for (const known of [dice.length >> 2, dice.length >> 1]) {
      const toCome = dice.slice(known).map(([one, other]) => [(one % 6) + 1, other]);
      const [{ entries }] = await recordsOf(
        { ...simulation, script: { dice: [...dice.slice(0, known), ...toCome] } },
        1,
      );
      const parting = entries.findIndex(({ facts }) => facts.some((fact) => fact.dice === toCome[0]));
      expect(parting).toBeGreaterThan(0);
      expect(commandsOf(entries.slice(0, parting + 1))).toEqual(
        commandsOf(played.entries.slice(0, parting + 1)),
      );
    }
  });

  test('asks an outside entrant in whichever seat it has', async () => {
    const simulation = simulationOf(
      seated(['thrifty', null], { rules: 'movement', options: { maxRounds: 2 } }),
      1,
    );
    const asked = new Set();
    async function ask(entrant, { wait }, number) {
      asked.add(`game ${number}: entrant ${entrant} in seat ${wait.seat}`);
      return { type: 'roll', seat: wait.seat };
    }
    await playGames(simulation, { numbers: firstGames(2), ask });
    expect([...asked]).toEqual(['game 1: entrant 1 in seat 1', 'game 2: entrant 1 in seat 0']);
  });

  test('can be stopped in a game that would never end', async () => {
    const simulation = simulationOf(seated(FOUR, { rules: 'movement', options: { maxRounds: 1e9 } }), 1);
    let checks = 0;
    expect(await playGames(simulation, { numbers: [1], isStopped: () => ++checks > 2 })).toEqual(
      emptyTally(4),
    );
  });
});

describe('a summary', () => {
  test.each([
    [25, 100, 0.1755, 0.343],
    [0, 10, 0, 0.2775],
    [10, 10, 0.7225, 1],
    [0, 0, 0, 1],
  ])("puts %i wins in %i games in Wilson's interval", (wins, games, low, high) => {
    const [{ interval }] = summaryOf({ ...emptyTally(1), games, wins: [wins * PARTS_OF_A_WIN] }).entrants;
    expect(interval).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
  });

  test('counts the games that were cut off in its median, and gives that of the others apart', () => {
    const tally = { ...emptyTally(1), games: 50, lengths: new Map([[16, 1]]), cutOffAt: 20 };
    expect(summaryOf(tally)).toMatchObject({ medianRounds: 20, medianOfEnded: 16, stopped: 49 });
  });

  test('bins game lengths by round figures, with one bin for the long tail', () => {
    const lengths = new Map(Object.entries({ 700: 1, 23: 30, 41: 40, 95: 29 }).map(([at, n]) => [+at, n]));
    const { histogram, medianRounds, stopped } = summaryOf({
      ...emptyTally(1),
      games: 104,
      lengths,
      cutOffAt: 1000,
    });
    expect([medianRounds, stopped]).toEqual([41, 4]);
    expect(histogram.map(({ games }) => games)).toEqual([30, 0, 40, 0, 0, 0, 0, 29, 1]);
    expect([histogram[0], histogram.at(-1)]).toMatchObject([
      { from: 21, to: 30 },
      { from: 101, to: 700 },
    ]);
  });
});
