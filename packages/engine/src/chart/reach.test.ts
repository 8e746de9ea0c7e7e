import { expect, test } from 'vitest';
import { createPosition } from '../setup/position.ts';
import { rulesFor } from '../setup/rule-sets.ts';
import { playChecked, randomPosition } from '../testing/index.ts';
import { reachableTransitions } from './reach.ts';

const nameOf = ({ source, event, guard }) => `${source}.${event ?? guard ?? 'otherwise'}`;
const reachable = ({ rules, options, board }) =>
  new Set(reachableTransitions(rulesFor(rules, options), board).map(nameOf));
const inNewGame = (rules, options = {}) => reachable(createPosition({ rules, options, players: [] }));

test('no game of any rules, options and board takes a transition that is out of reach', () => {
  const strays = [];
  for (let seed = 0; seed < 150; seed++) {
    const position = randomPosition(seed, 12);
    const allowed = reachable(position);
    const observer = (taken) => allowed.has(nameOf(taken)) || strays.push(`${seed}: ${nameOf(taken)}`);
    playChecked(seed, { position, observer });
  }
  expect(strays).toEqual([]);
});

test.each(['movement', 'simple'])('games of %s take every transition that is in reach', (rules) => {
  const untaken = inNewGame(rules, { maxRounds: 30, endAfterBankruptcies: 2 });
  for (let seed = 0; seed < 150; seed++) {
    const options = { maxRounds: 30, endAfterBankruptcies: 2, startingCash: 300 };
    const position = createPosition({ rules, options, players: ['Ada', 'Bo', 'Cy', 'Di'].slice(seed % 3) });
    playChecked(seed, { position, observer: (taken) => untaken.delete(nameOf(taken)) });
  }
  expect([...untaken]).toEqual([]);
});

test.each([
  [{ auctions: false }, ['bid.bid', 'building.isShortage', 'settling.otherwise'], ['declined.otherwise']],
  [{ trading: false }, ['ready.offer', 'debt.offer', 'offer.accept'], []],
  [{ dice: 1 }, ['rolling.rolledDouble', 'doubles.otherwise', 'trying.rolledDouble'], []],
  [{ houses: 'unlimited', hotels: 'unlimited' }, ['building.isShortage'], []],
  [{ freeParkingPot: true, maxRounds: 9 }, [], ['passing.lastRoundIsOver', 'landing.winsPot']],
])('the options %j change what classic can reach', (options, lost, gained) => {
  const [usual, changed] = [inNewGame('classic'), inNewGame('classic', options)];
  const missing = [...usual].filter((name) => !changed.has(name));
  expect(missing).toEqual(lost.length > 0 ? expect.arrayContaining(lost) : []);
  expect([...changed].filter((name) => !usual.has(name))).toEqual(gained);
});
