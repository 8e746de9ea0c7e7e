import { given, holding } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { positionValues } from './expert/expert.ts';
import { judge } from './judge/judge.ts';
import { chooseMove } from './registry.ts';

const BROWNS = [1, 3];
const LIGHT_BLUES = [6, 8, 9];
const PINKS = [11, 13, 14];
const ORANGES = [16, 18, 19];
const REDS = [21, 23, 24];
const YELLOWS = [26, 27, 29];
const GREENS = [31, 32, 34];
const DARK_BLUES = [37, 39];
const RAILROADS = [5, 15, 25, 35];
const side = (cash, ...squares) => ({ cash, squares, cards: 0 });
const owning = (...squares) => ({ owns: holding(squares) });

/** It is Ada's turn. Her roll is 1 and 2, which from square 7 takes her to Just Visiting. */
function table(ada, bo = {}, cy = {}, { di, ...draft } = {}) {
  const players = [
    { name: 'Ada', at: 7, ...ada },
    { name: 'Bo', ...bo },
    { name: 'Cy', ...cy },
    { name: 'Di', ...di },
  ];
  return given({ players, dice: [[1, 2]], ...draft });
}

describe.each([
  ["expert's position value", positionValues],
  ['the judge', judge],
])('by %s', (_, chancesIn) => {
  const chance = (ada, bo) => chancesIn(table(ada, bo).state)[0];

  test('a whole group is worth more than dearer streets that are scattered', () => {
    expect(chance(owning(...ORANGES), owning(23, 27, 32))).toBeGreaterThan(
      1.5 * chance(owning(23, 27, 32), owning(...ORANGES)),
    );
  });

  test('a group is worth more to a player who can build on it', () => {
    const gain = (cash) => chance({ cash, ...owning(...REDS) }) - chance({ cash, ...owning(21, 27, 13) });
    expect(gain(1200)).toBeGreaterThan(1.5 * gain(50));
  });
});

describe.each(['expert', 'master'])('%s', (name) => {
  const moveIn = ({ state }, manners) => chooseMove(name, state, { seed: 1, ...manners });

  /** Lets the level move for everyone while the wait stays the same, without trading. */
  function through(start) {
    const moves = [];
    let game = start;
    while (game.state.wait.to === start.state.wait.to) {
      moves.push(moveIn(game, { trading: false }));
      game = game.after(moves.at(-1).command);
    }
    return { state: game.state, moves, reasons: moves.map(({ reason }) => reason) };
  }

  const levelsOn = ({ levels }, squares) => squares.map((square) => levels[square]);
  const answerTo = (game, give, get) => moveIn(game.after({ type: 'offer', seat: 1, to: 0, give, get }));

  describe('at auction', () => {
    /** Ada's last bid for New York Avenue, listed at $200, against Bo, who tops every bid. */
    function limit(ada, bo, draft) {
      let game = table({ at: 16, ...ada }, { cash: 3000, ...bo }, {}, draft).after('roll', 'decline');
      let last = 0;
      while (game.state.wait.to === 'bid') {
        const { seat } = game.state.wait;
        const top = { type: 'bid', seat, amount: game.state.agenda.at(-1).highBid + 10 };
        const command = seat === 0 ? moveIn(game).command : seat === 1 ? top : { type: 'pass', seat };
        if (seat === 0) last = command.amount ?? last;
        game = game.after(command);
      }
      return last;
    }

    test('it bids far above the list price to deny a rival a group', () => {
      const plain = limit({}, owning(16), undefined);
      expect(limit({}, owning(16, 18))).toBeGreaterThan(Math.max(400, 1.3 * plain));
    });

    test('it sends a deed to auction when nobody else can pay for it', () => {
      const poor = { cash: 40 };
      const players = [{ name: 'Ada', at: 31 }, ...['Bo', 'Cy'].map((name) => ({ name, ...poor }))];
      expect(moveIn(given({ players, dice: [[1, 2]] }).after('roll'))).toMatchObject({
        command: { type: 'decline' },
        reason: 'cheaper-at-auction',
      });
    });

    test('it mortgages to buy the last street of a group', () => {
      const { state, reasons } = through(table({ at: 16, cash: 120, ...owning(16, 18, 32) }).after('roll'));
      expect(reasons).toEqual(['funds-purchase', 'completes-group']);
      expect([state.owners[19], state.mortgaged[32]]).toEqual([0, true]);
    });
  });

  describe('building', () => {
    test('it mortgages loose deeds to build', () => {
      const { state, reasons } = through(
        table({ cash: 500, ...owning(...ORANGES, 27, 32, 37) }, { at: 10 }, { at: 11 }).after('roll'),
      );
      expect(reasons).toContain('funds-building');
      expect(state.housesBuilt).toBeGreaterThan(5);
    });

    test('it takes one group to three houses before it starts on another', () => {
      const { state, reasons } = through(
        table({ cash: 950, ...owning(...ORANGES, ...GREENS) }, { at: 10 }, { at: 11 }).after('roll'),
      );
      const oranges = { expert: [3, 3, 3], master: [4, 5, 5] }[name];
      expect([levelsOn(state, ORANGES), levelsOn(state, GREENS)]).toEqual([oranges, [0, 0, 0]]);
      expect(reasons).toContain('three-houses');
    });

    // Being far behind here, `master` stakes all on its own houses.
    if (name === 'expert')
      test('it holds cash back when a dear rent lies ahead', () => {
        const built = (bo) =>
          through(table({ cash: 600, ...owning(...YELLOWS) }, { at: 20, ...bo }).after('roll')).state
            .levels[29];
        expect(built({ owns: holding(ORANGES, 3) })).toBeLessThan(built({}));
      });

    test('in a shortage it keeps its houses rather than free them by building hotels', () => {
      const levels = (houses) => {
        const game = table(
          { owns: holding(LIGHT_BLUES, 4) },
          owning(...ORANGES, ...REDS),
          {},
          { options: { houses } },
        );
        return levelsOn(through(game.after('roll')).state, LIGHT_BLUES);
      };
      expect([levels(12), levels('unlimited')]).toEqual([
        [4, 4, 4],
        [5, 5, 5],
      ]);
    });
  });

  describe('in jail', () => {
    test('it pays to leave while there are deeds to buy', () => {
      expect(moveIn(table({ at: 10, inJail: true }))).toMatchObject({
        command: { type: 'pay-fine' },
        reason: 'deeds-for-sale',
      });
    });

    test('it stays late in the game, even with a card', () => {
      const ada = {
        at: 10,
        inJail: true,
        jailCards: ['chance'],
        ...owning(...BROWNS, ...RAILROADS, ...PINKS),
      };
      const game = table(
        ada,
        { owns: holding([...ORANGES, ...REDS], 3) },
        owning(...YELLOWS, ...GREENS, ...DARK_BLUES),
      );
      expect(moveIn(game)).toMatchObject({ command: { type: 'roll' }, reason: 'safer-in-jail' });
    });
  });

  test('in debt it mortgages an idle street, and spares its railroads and its houses', () => {
    const owns = [...holding(ORANGES, 3), ...holding([...RAILROADS, 32])];
    const { moves } = through(table({ at: 35, cash: 0, owns }).after('roll'));
    expect(moves).toEqual([{ command: { type: 'mortgage', seat: 0, square: 32 }, reason: 'least-loss' }]);
  });

  describe('trading', () => {
    const CY = { cash: 600, ...owning(1, 5, 6, 11, 12, 26, 31, 35, 37) };
    const DI = { cash: 600, ...owning(3, 8, 13, 15, 27, 28, 32, 39) };
    /** Most deeds are sold. Ada lacks one orange street and Bo one red, and each has the other's. */
    const split = (ada, bo, draft) =>
      table({ ...owning(16, 18, 24), ...ada }, { ...owning(19, 21, 23), ...bo }, CY, { di: DI, ...draft });

    test('it finds the trade that completes its group', () => {
      const { command } = moveIn(split().after('roll'));
      expect(command).toMatchObject({ type: 'offer', to: 1 });
      expect(command.get.squares).toContain(19);
    });

    // `master` holds out for more than the even swap, which its judge already counts on.
    if (name === 'expert')
      test('two of them haggle their way to a group each', () => {
        let game = split({ cash: 900 }, { cash: 900 }).after('roll');
        while (game.state.turn.seat === 0 && game.state.deedMoves === split().state.deedMoves)
          game = game.after(moveIn(game).command);
        const { groupOwners, layout } = game.state;
        expect([19, 24].map((deed) => groupOwners[layout.groupOf[deed]]).sort()).toEqual([0, 1]);
      });

    test('it counters a lowball offer with terms that it would take', () => {
      const game = split({ cash: 900 }, { cash: 900 });
      const { command, reason } = answerTo(game, side(250), side(0, 24));
      expect([command.type, reason]).toEqual(['counter', 'asks-more']);
      expect(command.get.squares).toContain(19);
      expect(answerTo(game, command.get, command.give).command.type).toBe('accept');
    });

    test('it weighs what the other side gains: the same swap is taken from a poor rival, and not from a rich one', () => {
      const answer = (cash) =>
        answerTo(split({ cash: 700 }, { cash }), side(0, 19), side(0, 24)).command.type;
      expect(answer(100)).toBe('accept');
      expect(answer(2500)).not.toBe('accept');
    });

    test.each([
      ['twice the price for the last street of a group', side(480), side(0, 24)],
      ['mortgaged deeds for that street', side(0, 32, 12, 1), side(0, 24)],
      ['a mortgaged utility at a markup', side(0, 12), side(300)],
      ['a dollar for two', side(1), side(2)],
    ])('it is not robbed by %s', (_, give, get) => {
      const bo = { owns: [...holding([21, 23]), ...holding([1, 12, 32], 'mortgaged')] };
      const game = table(owning(24), bo, owning(3, 31, 34));
      expect(answerTo(game, give, get).command.type).not.toBe('accept');
    });

    test('it takes a gift', () => {
      expect(answerTo(split(), side(5), side(0)).command.type).toBe('accept');
    });

    test.each([1500, 2100])(
      'it pays no premium for a group in the last round, when only net worth counts, from $%i',
      (cash) => {
        const answer = (options) =>
          answerTo(split({ cash, ...owning(16, 18) }, owning(19), { options }), side(0, 19), side(350))
            .command.type;
        expect(answer({})).toBe('accept');
        expect(answer({ maxRounds: 1 })).not.toBe('accept');
      },
    );
  });
});

describe('master alone', () => {
  const moveIn = ({ state }, manners) => chooseMove('master', state, { seed: 1, ...manners });

  test('sells a deed to a rival rather than go bankrupt', () => {
    const game = table(
      { at: 16, cash: 0, ...owning(24) },
      { owns: holding(ORANGES, 2) },
      { cash: 2000, ...owning(21, 23) },
    ).after('roll');
    expect(moveIn(game, { trading: false }).command.type).toBe('bankrupt');
    const { command } = moveIn(game);
    expect(command).toMatchObject({ type: 'offer', give: { squares: [24] } });
    expect(command.get.cash).toBeGreaterThanOrEqual(game.state.agenda.at(-1).amount);
  });
});
