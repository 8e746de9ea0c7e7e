import {
  copyState,
  createPosition,
  initialState,
  playInPlace,
  seededLuck,
  startInPlace,
} from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import published from './fixtures/published-odds.json';
import { landingOdds, landingsPerTurn, nextTurnOdds, returnsOf } from './index.ts';

const ATLANTIC_CITY = createPosition({ players: [] }).board;
const RICH = 1e9;
const OUTCOMES = { roll: 'roll', end: 'end', purchase: 'decline' };

function started(draft = {}, seed = 1) {
  const position = createPosition({ players: ['Ada', 'Bo'], turn: 0, ...draft });
  const game = { state: initialState(position), luck: seededLuck(seed), facts: [] };
  startInPlace(game);
  return game;
}

/** Plays the awaited command of a player who never buys, and gives the facts. */
function advance(game, stay = 'long') {
  const { to, seat } = game.state.wait;
  const pays = to === 'roll' && stay === 'short' && game.state.players[seat].inJail;
  const command = { type: pays ? 'pay-fine' : OUTCOMES[to], seat };
  game.facts.length = 0;
  if (playInPlace(game, command)) throw new Error(`${command.type} was refused`);
  return command;
}

function largestGap(ours, theirs) {
  const all = ({ squares, inJail }) => [...squares, inJail];
  return Math.max(...all(ours).map((odds, index) => Math.abs(odds - all(theirs)[index])));
}

const inPercent = ({ squares, inJail }) => ({
  squares: squares.map((odds) => odds * 100),
  inJail: inJail * 100,
});
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
const ring = (size, kinds = {}, decks = { chance: [], chest: [] }) => ({
  ...ATLANTIC_CITY,
  groups: [],
  decks,
  squares: Array.from({ length: size }, (_, at) => ({
    kind: kinds[at] ?? (at ? 'blank' : 'go'),
    name: `S${at}`,
  })),
});

describe('long-run odds', () => {
  test.each([
    ['classicShortPerRoll', 'classic', { jail: 'short', per: 'roll' }],
    ['classicLongPerRoll', 'classic', { jail: 'long', per: 'roll' }],
    ['movementPerTurn', 'movement', { jail: 'short', per: 'turn' }],
  ])('match the table %s to a thousandth of a point', (table, rules, question) => {
    const odds = landingOdds(started({ rules }).state, question);
    expect(largestGap(inPercent(odds), published[table])).toBeLessThan(0.001);
  });

  test.each([
    ['short', {}],
    ['long', {}],
    ['long', { dice: 3, sides: 2 }],
  ])("agree with the engine's own landings, staying %s with %o", (stay, dice) => {
    const [games, rollsEach] = [60, 2500];
    const seen = { squares: new Array(40).fill(0), inJail: 0 };
    const options = { ...dice, auctions: false, startingCash: RICH };
    // Nobody here uses a jail card, so the decks start without them. Many games make up for each deck's one order.
    const without = (deck) => deck.filter((card) => card.effect !== 'get-out-of-jail');
    const { chance, chest } = ATLANTIC_CITY.decks;
    const board = { ...ATLANTIC_CITY, decks: { chance: without(chance), chest: without(chest) } };
    for (let seed = 0; seed < games; seed++) {
      const game = started({ board, options }, seed);
      for (let rolls = 0; rolls < rollsEach;) {
        const { type, seat } = advance(game, stay);
        if (type !== 'roll') continue;
        rolls++;
        const { at, inJail } = game.state.players[seat];
        if (inJail) seen.inJail += 1 / (games * rollsEach);
        else seen.squares[at] += 1 / (games * rollsEach);
      }
    }
    const odds = landingOdds(started({ board, options }).state, { jail: stay });
    expect(largestGap(odds, seen)).toBeLessThan(0.003);
  });

  test('are even on a ring where nothing happens, however slowly the dice mix it', () => {
    const { squares, inJail } = landingOdds(
      started({ board: ring(120), options: { dice: 1, sides: 2 } }).state,
    );
    for (const odds of squares) expect(odds).toBeCloseTo(1 / 120, 10);
    expect(inJail).toBe(0);
  });

  test('sum to one for 120 squares and four twenty-sided dice', () => {
    const board = ring(120, { 10: 'jail', 90: 'go-to-jail', 36: 'chance', 33: 'chest' }, ATLANTIC_CITY.decks);
    const { squares, inJail } = landingOdds(started({ board, options: { dice: 4, sides: 20 } }).state);
    expect(sum(squares) + inJail).toBeCloseTo(1, 12);
    expect(squares[90]).toBe(0);
    expect(squares[0]).toBeGreaterThan(squares[1]);
  });

  test('leave out squares that cards put beyond reach', () => {
    const decks = { chance: [{ id: 'home', text: '', effect: 'advance', to: 0 }], chest: [] };
    const board = ring(8, { 2: 'chance', 3: 'chance' }, decks);
    const { squares } = landingOdds(started({ board, options: { dice: 1, sides: 2 } }).state);
    expect(squares.map((odds) => Math.round(odds * 3e6))).toEqual([2e6, 1e6, 0, 0, 0, 0, 0, 0]);
  });

  test('are worked out once for a board, and afresh for other dice', () => {
    expect(landingOdds(started().state)).toBe(landingOdds(started({ options: { salary: 1 } }).state));
    expect(landingOdds(started().state)).not.toEqual(landingOdds(started({ options: { sides: 8 } }).state));
  });
});

describe('returns', () => {
  const { state } = started();
  const group = (square) => returnsOf(state)[state.layout.groupOf[square]];

  test('a street earns its rent times its landings, and double when bare in a whole group', () => {
    const landings = landingsPerTurn(state)[39];
    const { alone, stages } = group(39).deeds[1];
    expect(alone.rent).toBeCloseTo(50 * landings);
    expect(stages[0].rent).toBeCloseTo(100 * landings);
    expect(stages[5]).toMatchObject({ cost: 1400, payback: expect.closeTo(1400 / (2000 * landings)) });
  });

  test('the oranges repay hotels soonest', () => {
    const streets = returnsOf(state).filter(({ group }) => group.kind === 'street');
    expect(streets.toSorted((a, b) => a.stages[5].payback - b.stages[5].payback)[0]).toBe(group(16));
  });

  test('simple stops at four houses and doubles nothing', () => {
    const [{ alone, stages }] = returnsOf(started({ rules: 'simple' }).state)[0].deeds;
    expect(stages).toHaveLength(5);
    expect(stages[0]).toEqual(alone);
    expect(alone.rent).toBeCloseTo(10 / 27);
  });

  test('railroads and utilities earn what the engine charges, cards included', () => {
    const owns = [5, 15, 25, 35, 12].map((square) => ({ square, level: 0, mortgaged: false }));
    const earned = new Array(40).fill(0);
    let turns = 0;
    for (let seed = 0; seed < 100; seed++) {
      const players = ['Ada', { name: 'Bo', owns }];
      const game = started({ players, options: { auctions: false, startingCash: RICH } }, seed);
      while (game.state.round <= 1000) {
        advance(game, 'short');
        for (const fact of game.facts)
          if (fact.type === 'paid' && fact.for === 'rent') earned[fact.square] += fact.amount;
      }
      turns += 1000;
    }
    const railroads = sum([5, 15, 25, 35].map((square) => earned[square])) / turns;
    expect(railroads / group(5).stages[3].rent).toBeCloseTo(1, 1);
    expect(earned[12] / turns / group(12).deeds[0].alone.rent).toBeCloseTo(1, 1);
  });
});

describe('the next turn', () => {
  const hotels = [37, 39].map((square) => ({ square, level: 5, mortgaged: false }));

  test('matches many turns played by the engine', () => {
    const players = [
      { name: 'Ada', at: 29 },
      { name: 'Bo', owns: hotels },
    ];
    const { state } = started({ players, options: { auctions: false, startingCash: RICH } });
    const turns = 40_000;
    const seen = { squares: new Array(40).fill(0), inJail: 0 };
    let rent = 0;
    for (let seed = 0; seed < turns; seed++) {
      const game = { state: copyState(state), luck: seededLuck(seed), facts: [] };
      const [ada] = game.state.players;
      const visited = new Set();
      while (game.state.turn.seat === 0) {
        if (advance(game).type === 'roll' && !ada.inJail) visited.add(ada.at);
        for (const fact of game.facts)
          if (fact.type === 'paid' && fact.for === 'rent') rent += fact.amount / turns;
      }
      for (const square of visited) seen.squares[square] += 1 / turns;
      if (ada.inJail) seen.inJail += 1 / turns;
    }
    const odds = nextTurnOdds(state, 0);
    expect(largestGap(odds, seen)).toBeLessThan(0.006);
    expect(rent / odds.rent).toBeCloseTo(1, 1);
  });

  test('a jailed player gets out by a double, by the third roll or by paying', () => {
    const jailed = (jailRolls) =>
      started({ players: [{ name: 'Ada', inJail: true, jailRolls }, 'Bo'] }).state;
    expect(nextTurnOdds(jailed(0), 0).squares.slice(12, 15)).toEqual([expect.closeTo(1 / 36, 2), 0, 1 / 36]);
    expect(nextTurnOdds(jailed(2), 0).squares[13]).toBe(2 / 36);
    expect(nextTurnOdds(jailed(0), 0, 'short').squares[13]).toBeGreaterThanOrEqual(2 / 36);
  });

  test('after two doubles, a third means jail', () => {
    const { state } = started({ rules: 'movement' });
    state.turn.doubles = 2;
    expect(nextTurnOdds(state, 0).inJail).toBeCloseTo(1 / 6, 12);
    expect(nextTurnOdds(state, 1).inJail).toBeLessThan(0.01);
  });

  test('nobody owes rent to themselves', () => {
    const { state } = started({ players: [{ name: 'Ada', at: 29, owns: hotels }, 'Bo'] });
    expect(nextTurnOdds(state, 0).rent).toBe(0);
  });
});
