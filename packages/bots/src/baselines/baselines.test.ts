import { createPosition, initialState, playInPlace, seededLuck, startInPlace } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import { playOut } from '../play-out.ts';
import { BOTS, chooseMove } from '../registry.ts';

const deed = (square, level = 0) => ({ square, level, mortgaged: false });
const mortgaged = (square) => ({ square, level: 0, mortgaged: true });
const side = (cash, ...squares) => ({ cash, squares, cards: 0 });
const BROWNS = [1, 3];
const ORANGES = [16, 18, 19];

/** A game in which the computer player sits first, as Ada, against Bo and Cy. Her next roll is 1 and 2. */
function table(name, ada = {}, bo = {}, { cy = {}, dice = [[1, 2]], ...draft } = {}) {
  const seated = (player, name) => ({
    ...player,
    name,
    owns: (player.owns ?? []).map((held) => (typeof held === 'number' ? deed(held) : held)),
  });
  const players = [seated(ada, 'Ada'), seated(bo, 'Bo'), seated(cy, 'Cy')];
  const state = initialState(createPosition({ players, turn: 0, ...draft }));
  const game = { state, luck: seededLuck(1, { dice }), facts: null };
  startInPlace(game);
  const next = (options) => chooseMove(name, state, { seed: 1, ...options }).command;
  const play = (seat, type, rest) => expect(playInPlace(game, { type, seat, ...rest })).toBeNull();
  /** Ada's moves until she rolls or another player is awaited, or while the wait is `during`. */
  function moves(during) {
    const made = [];
    while (state.wait?.seat === 0 && (during ? state.wait.to === during : made.at(-1) !== 'roll')) {
      const { type, seat, ...rest } = next();
      made.push([type, rest.square].join(' ').trim());
      play(seat, type, rest);
    }
    return made;
  }
  return { state, next, play, moves };
}

/** What Ada does on landing on a square. */
function onLanding(name, square, ada) {
  const { play, next } = table(name, { ...ada, at: square - 3 });
  play(0, 'roll');
  return next().type;
}

/** Ada's answer to Bo's bid for Boardwalk, which lists at $400: an amount, or `pass`. */
function bidAfter(name, highBid, ada = {}, seed = 1) {
  const { play, next } = table(name, { ...ada, at: 36 });
  play(0, 'roll');
  play(0, 'decline');
  play(1, 'bid', { amount: highBid });
  play(2, 'pass');
  const command = next({ seed });
  return command.amount ?? command.type;
}

/** Ada's answer when Bo offers to give one thing for another. */
function answer(name, ada, bo, give, get) {
  const { play, next } = table(name, ada, bo);
  play(1, 'offer', { to: 0, give, get });
  return next().type;
}

/** How Ada, with no cash, meets $200 of tax. */
function raising(name, owns) {
  const { play, moves } = table(name, { cash: 0, at: 1, owns });
  play(0, 'roll');
  return moves('debt');
}

describe('thrifty', () => {
  const [ada, bo] = [{ owns: [16, 18, 21] }, { owns: [19, 23, 24] }];

  test('buys only if $200 is left', () => {
    expect(onLanding('thrifty', 39, { cash: 600 })).toBe('buy');
    expect(onLanding('thrifty', 39, { cash: 599 })).toBe('decline');
  });

  test('raises by $10, up to the list price and down to its reserve', () => {
    expect(bidAfter('thrifty', 390)).toBe(400);
    expect(bidAfter('thrifty', 391)).toBe('pass');
    expect(bidAfter('thrifty', 100, { cash: 309 })).toBe('pass');
  });

  test('lifts mortgages in board order, then builds where houses are cheapest', () => {
    const owns = [mortgaged(25), mortgaged(5), deed(1, 4), deed(3, 4), ...ORANGES];
    expect(table('thrifty', { cash: 620, owns }).moves()).toEqual([
      'unmortgage 5',
      'unmortgage 25',
      'build 1',
      'build 3',
      'build 16',
      'roll',
    ]);
  });

  test('uses a jail card at once, and otherwise rolls', () => {
    expect(table('thrifty', { inJail: true, jailCards: ['chance'] }).next().type).toBe('use-card');
    expect(table('thrifty', { inJail: true }).next().type).toBe('roll');
  });

  test('in debt sells the cheapest buildings, then mortgages the cheapest deeds', () => {
    const owns = [39, 12, deed(1, 1), deed(3, 1), deed(16, 1), 18, 19];
    expect(raising('thrifty', owns)).toEqual([
      'sell 1',
      'sell 3',
      'sell 16',
      'mortgage 1',
      'mortgage 3',
      'mortgage 12',
    ]);
  });

  test('offers a swap that completes both groups, once a turn, with the difference in cash', () => {
    const { next, play, moves } = table('thrifty', ada, bo);
    expect(next()).toEqual({ type: 'offer', seat: 0, to: 1, give: side(0, 21), get: side(20, 19) });
    expect(next({ muted: [1] }).type).toBe('roll');
    moves();
    play(1, 'reject');
    expect(next().type).toBe('roll');
  });

  test.each([
    ['railroads', [5, 15, 25, 21], [35, 23, 24], 'offer'],
    ['two groups of two', [12, 1], [28, 3], 'roll'],
    ['prices over double', [1, 16, 18], [3, 19], 'roll'],
    ['prices over $200 apart', [39, 18, 19], [37, 16], 'roll'],
    ['a group with a deed unowned', [16, 18, 21], [19, 23], 'roll'],
  ])('judges a swap with %s', (_, hers, his, move) => {
    expect(table('thrifty', { owns: hers }, { owns: his }).next().type).toBe(move);
  });

  test('accepts only such swaps, and pays only if $200 is left', () => {
    expect(answer('thrifty', ada, bo, side(20, 19), side(0, 21))).toBe('accept');
    expect(answer('thrifty', ada, bo, side(0, 19), side(0, 21))).toBe('reject');
    expect(answer('thrifty', ada, bo, side(1000), side(0, 21))).toBe('reject');
    expect(answer('thrifty', { ...bo, cash: 220 }, ada, side(0, 21), side(20, 19))).toBe('accept');
    expect(answer('thrifty', { ...bo, cash: 219 }, ada, side(0, 21), side(20, 19))).toBe('reject');
  });
});

describe('casual', () => {
  test('buys if over $50 is left', () => {
    expect(onLanding('casual', 39, { cash: 451 })).toBe('buy');
    expect(onLanding('casual', 39, { cash: 450 })).toBe('decline');
  });

  test('raises by $10 to $30, up to one and a half times the price and down to $50', () => {
    const bids = new Set(Array.from({ length: 300 }, (_, seed) => bidAfter('casual', 500, {}, seed)));
    expect([Math.min(...bids), Math.max(...bids), bids.size]).toEqual([510, 530, 21]);
    expect(bidAfter('casual', 591)).toBe('pass');
    expect(bidAfter('casual', 100, { cash: 159 })).toBe('pass');
  });

  test('adds a level to each street while over $100 is left', () => {
    expect(table('casual', { cash: 501, owns: [...BROWNS, ...ORANGES] }).moves()).toEqual([
      'build 1',
      'build 3',
      'build 16',
      'build 18',
      'build 19',
      'roll',
    ]);
  });

  test('lifts mortgages backwards while its cash exceeds the price, and only before its first roll', () => {
    const owns = [5, 15, 25].map(mortgaged);
    expect(table('casual', { cash: 311, owns }).moves()).toEqual(['unmortgage 25', 'unmortgage 15', 'roll']);
    const { play, next } = table('casual', { owns, at: 8 }, {}, { dice: [[1, 1]] });
    play(0, 'roll');
    expect(next().type).toBe('roll');
  });

  test('uses a jail card only on the third turn', () => {
    const inJail = (jailRolls) =>
      table('casual', { inJail: true, jailRolls, jailCards: ['chest'] }).next().type;
    expect([0, 1, 2].map(inJail)).toEqual(['roll', 'roll', 'use-card']);
  });

  test('in debt mortgages backwards, and sells buildings last', () => {
    const owns = [deed(1, 1), deed(3, 1), 12, 25];
    expect(raising('casual', owns)).toEqual(['mortgage 25', 'mortgage 12', 'sell 3']);
  });

  test('accepts a gain above $25 at list prices, whatever the groups', () => {
    const [ada, bo] = [{ owns: [37, 39] }, { owns: [mortgaged(5)], jailCards: ['chance'] }];
    expect(answer('casual', ada, bo, { ...side(316, 5), cards: 1 }, side(0, 39))).toBe('accept');
    expect(answer('casual', ada, bo, { ...side(315, 5), cards: 1 }, side(0, 39))).toBe('reject');
  });
});

describe('dealer', () => {
  test('buys if $200 is left, or to make a whole group', () => {
    expect(onLanding('dealer', 39, { cash: 599 })).toBe('decline');
    expect(onLanding('dealer', 39, { cash: 600 })).toBe('buy');
    expect(onLanding('dealer', 39, { cash: 400, owns: [37] })).toBe('buy');
  });

  test('bids halfway to the list price, and beyond it only for a whole group', () => {
    expect(bidAfter('dealer', 100)).toBe(250);
    expect(bidAfter('dealer', 400)).toBe('pass');
    expect(bidAfter('dealer', 400, { cash: 1000, owns: [37] })).toBe(550);
  });

  test('builds with no reserve where rent gains most, then lifts mortgages while $200 is left', () => {
    const owns = [...BROWNS, deed(37, 1), deed(39, 1), mortgaged(5)];
    expect(table('dealer', { cash: 450, owns }).moves()).toEqual(['build 39', 'build 37', 'build 3', 'roll']);
    expect(table('dealer', { cash: 310, owns: [mortgaged(5)] }).next().type).toBe('unmortgage');
    expect(table('dealer', { cash: 309, owns: [mortgaged(5)] }).next().type).toBe('roll');
  });

  test('leaves jail with $200 or more', () => {
    const inJail = (cash, jailCards) => table('dealer', { inJail: true, cash, jailCards }).next().type;
    expect([inJail(200, ['chance']), inJail(200, []), inJail(199, ['chance'])]).toEqual([
      'use-card',
      'pay-fine',
      'roll',
    ]);
  });

  test('in debt mortgages the cheapest deeds, then sells buildings', () => {
    const owns = [deed(1, 1), deed(3, 1), 5, 12];
    expect(raising('dealer', owns)).toEqual(['mortgage 12', 'mortgage 5', 'sell 1']);
  });

  test.each([
    ['swaps lone streets', { owns: [16, 18, 21] }, [19, 23, 24], side(0, 21), side(0, 19)],
    ['pays 1.125 times the price', { owns: [16, 18] }, [19], side(225), side(0, 19)],
    ['pays rather than swap within one group', { owns: [37] }, [39], side(450), side(0, 39)],
    ["sells for half the rival's cash", { owns: [21] }, [23, 24], side(0, 21), side(750)],
    ['sells when it is short', { cash: 199, owns: [16, 18, 21] }, [19, 23, 24], side(0, 21), side(750)],
  ])('%s', (_, ada, owns, give, get) => {
    expect(table('dealer', ada, { owns }).next()).toEqual({ type: 'offer', seat: 0, to: 1, give, get });
  });

  test('asks at least 1.5 times the price, and pays only if $100 is left', () => {
    expect(table('dealer', { owns: [21] }, { cash: 400, owns: [23, 24] }).next().get.cash).toBe(330);
    expect(table('dealer', { cash: 324, owns: [16, 18] }, { owns: [19] }).next().type).toBe('roll');
  });

  test.each(['accept', 'reject'])('makes one offer a turn to each rival, when they %s', (reply) => {
    const cy = { owns: [32, 34] };
    const { next, play, moves } = table('dealer', { owns: [11, 21, 31] }, { owns: [13, 14, 23, 24] }, { cy });
    for (const rival of [1, 2]) {
      expect(next().to).toBe(rival);
      moves();
      play(rival, reply);
    }
    expect(next().type).toBe('roll');
  });

  test.each([
    ['nothing in return', { owns: [5] }, side(0), side(0, 5), 'reject'],
    ['a mortgaged deed', {}, side(0, 25), side(1), 'reject'],
    ['a whole group lost', { owns: BROWNS }, side(1500), side(0, 1), 'reject'],
    ['a whole group gained', { owns: [37] }, side(0, 39), side(1500), 'accept'],
    ['$200 left', { cash: 199, owns: [5] }, side(1), side(0, 5), 'accept'],
    ['$100 left and a gain', { cash: 499 }, side(0, 39), side(399), 'accept'],
    ['$100 left and no gain', { cash: 500 }, side(0, 39), side(400), 'reject'],
    ['under $100 left', { cash: 100 }, side(0, 39), side(1), 'reject'],
  ])('judges an offer with %s', (_, ada, give, get, reply) => {
    expect(answer('dealer', ada, { owns: [39, mortgaged(25)] }, give, get)).toBe(reply);
  });
});

test.each([
  ['classic', {}],
  ['classic', { houses: 6, hotels: 1, minimumBid: 70, jailFine: 900, dealtDeeds: 3 }],
  ['classic', { evenBuilding: false, auctions: false, trading: false }],
  ['simple', {}],
  ['movement', {}],
])('every move of the baselines is legal in %s with %o', (rules, options) => {
  const bots = [BOTS.thrifty, BOTS.casual, BOTS.dealer, BOTS.dealer, BOTS.random];
  const players = bots.map((_, seat) => `P${seat}`);
  for (let seed = 0; seed < 15; seed++) {
    const state = initialState(createPosition({ rules, players, options: { ...options, maxRounds: 100 } }));
    const game = { state, luck: seededLuck(seed), facts: null };
    startInPlace(game);
    playOut(game, bots, { seed });
    expect(state.result).not.toBeNull();
  }
});
