import { expect, test } from 'vitest';
import { prospectsOf } from '../chart/prospects.ts';
import { seededLuck, STREAMS } from '../luck/luck.ts';
import { SPEED_FACES } from '../quantities.ts';
import { factsOf } from '../record/script.ts';
import { given, holding } from '../testing/given.ts';
import { TEST_BOARDS } from '../testing/positions.ts';
import { BALTIC, BOARDWALK, BROWNS, GO, INCOME_TAX, JAIL, READING } from '../testing/squares.ts';

/** Ada, who has drawn a salary, after one roll with the speed die. */
function rolled(dice, face, { ada, bo, options, ...draft } = {}) {
  const players = [
    { name: 'Ada', lapped: true, ...ada },
    { name: 'Bo', ...bo },
  ];
  const luck = { dice: [dice], speedDice: face && [face] };
  return given({ players, options: { speedDie: true, ...options }, ...luck, ...draft }).after('Ada: roll');
}

test('the speed die has a run of luck of its own, so the ordinary dice fall as they would without it', () => {
  const [plain, fast] = [false, true].map((speedDie) =>
    factsOf(
      given({ players: [{ name: 'Ada', lapped: true }, 'Bo'], options: { speedDie } }).after('roll').record,
    ).find(({ type }) => type === 'rolled'),
  );
  expect(plain).not.toHaveProperty('speedDie');
  expect(fast).toEqual({ ...plain, speedDie: SPEED_FACES[seededLuck(1).draw(STREAMS.speedDie, 0, 6)] });
});

test('a move that the bus does not offer is refused with those that it does', () => {
  expect(rolled([1, 4], 'bus').refusal('move Baltic')).toEqual({
    code: 'off-route',
    square: BALTIC,
    squares: [1, 4, 5],
  });
});

test('nobody else may move, or do anything at all, while a square is being chosen', () => {
  const game = rolled([1, 4], 'bus', { bo: { owns: holding([BOARDWALK]) } });
  expect(game.refusal('Bo: move Reading')).toEqual({ code: 'not-your-move' });
  expect(game.refusal('Bo: mortgage Boardwalk')).toEqual({ code: 'not-now' });
});

test('a triple goes to any square but the one that the player stands on', () => {
  expect(rolled([3, 3], 3).refusal('move Go')?.code).toBe('off-route');
  expect(rolled([3, 3], 3).after('move Boardwalk').awaits).toBe('Ada to purchase');
});

test('of two bus moves that reach one square, the shorter is made', () => {
  const board = TEST_BOARDS.find(({ name }) => name === 'tiny');
  const game = rolled([1, 9], 'bus', { board, options: { sides: 10 } });
  expect(prospectsOf(game.state).map(({ square, steps, salary }) => [square, steps, salary])).toEqual([
    [1, 1, 0],
    [2, 10, 200],
  ]);
});

test('each square on offer is told with what it would cost, the salary, and no word of the card to come', () => {
  const game = rolled([2, 2], 2, { ada: { at: 20, cash: 0 }, bo: { owns: holding(BROWNS, 5) } });
  const prospects = Object.fromEntries(prospectsOf(game.state).map(({ square, ...rest }) => [square, rest]));
  expect(prospects).toMatchObject({
    [GO]: { meets: 'nothing', salary: 200, steps: 20 },
    [BALTIC]: { meets: 'rent', amount: 450, salary: 200 },
    [INCOME_TAX]: { meets: 'tax', amount: 200 },
    [READING]: { meets: 'sale', amount: 200 },
    [JAIL]: { meets: 'nothing' },
    22: { meets: 'card', amount: 0, salary: 0 },
    30: { meets: 'jail' },
  });
});

test('the scout waits for a debt and an auction, and looks at the deeds as they are owned then', () => {
  const indebted = rolled([1, 3], 'scout', { ada: { cash: 100, owns: holding([BOARDWALK]) } });
  expect(indebted.awaits).toBe('Ada to debt');
  const atReading = indebted.after('mortgage Boardwalk');
  expect([atReading.awaits, atReading.player('Ada').at]).toEqual(['Ada to purchase', READING]);
  expect(atReading.after('decline', 'bid 5', 'pass').awaits).toBe('Ada to end');
});

test('a scout that found nothing does not set off later in the turn', () => {
  const deeds = TEST_BOARDS[0].squares.flatMap((square, index) =>
    'price' in square && index !== BOARDWALK ? [index] : [],
  );
  const game = rolled([4, 6], 'scout', {
    ada: { owns: holding(deeds) },
    bo: { owns: holding([BOARDWALK], 'mortgaged') },
  });
  expect(game.after('Bo: unmortgage Boardwalk').player('Ada').at).toBe(JAIL);
});
