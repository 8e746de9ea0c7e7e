import { applyEntry, foldRecord, legalCommands, NO_ITEMS, openingState, refusalOf } from '@freehold/engine';
import { given, holding, playChecked } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import { latestLines } from '@freehold/narration';
import { describe, expect, test } from 'vitest';
import { panelActionsOf } from './actions.ts';
import { auctionView } from './auction.ts';
import { decisionOf } from './decision.ts';
import { highlightsOf } from './highlights.ts';
import { planCommand, planGroupLevel } from './plans.ts';
import { deedView, groupsHeldBy } from './property.ts';
import { debtView } from './raising.ts';
import { standingsOf } from './standings.ts';
import { counterDraft, draftProblem, newDraft, toggleDeed, tradableDeeds, tradeSides } from './trade.ts';
import { worthOverTime } from './worth.ts';

const deeds = (...squares) => ({ ...NO_ITEMS, squares });

test('the views between them offer exactly the legal commands, at every step of random games', () => {
  const key = ({ type, square }) => `${type} ${square}`;
  for (const record of [1, 2, 3, 4, 5, 6].map((seed) => playChecked(seed))) {
    const state = openingState(record.header);
    for (const step of record.entries) {
      const { seat } = step.command;
      const decision = decisionOf(state);
      const actions = [
        ...(decision.seat === seat ? decision.actions : []),
        ...(decision.details?.routes?.map(({ action }) => action) ?? []),
        ...panelActionsOf(state, seat),
        ...groupsHeldBy(state, seat).flatMap(({ squares }) =>
          squares.flatMap((square) => deedView(state, square).actions),
        ),
      ];
      const offered = actions.filter(({ disabled }) => !disabled).map(({ command }) => key(command));
      expect(new Set(offered)).toEqual(new Set(legalCommands(state, seat).map(key)));
      if (decision.obvious) expect(refusalOf(state, decision.obvious.command)).toBeNull();
      applyEntry(state, step);
    }
  }
});

describe('a trade draft', () => {
  const game = given({
    players: [
      { name: 'Ada', owns: [...holding([1]), ...holding([37, 39], 1)] },
      { name: 'Bo', cash: 2, owns: holding([3], 'mortgaged') },
    ],
  });

  test('says why it cannot stand, and which groups it would complete', () => {
    const draft = { ...newDraft(0, 1), get: toggleDeed(NO_ITEMS, 3) };
    expect(draftProblem(game.state, newDraft(0, 1))).toBe(
      'Add a deed, some cash or a jail card to either side.',
    );
    expect(draftProblem(game.state, draft)).toBeNull();
    expect(tradeSides(game.state, draft)[0]).toMatchObject({
      completes: [{ id: 'brown' }],
      interest: 3,
      cashAfter: 1497,
    });
    expect(tradableDeeds(game.state, 0, 1).map(({ disabled }) => disabled !== null)).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('for a counter starts from the offer, turned round', () => {
    const { state } = game.after({ type: 'offer', seat: 0, to: 1, give: deeds(1), get: deeds(3) });
    expect(counterDraft(state)).toEqual({
      answers: 1,
      from: 1,
      to: 0,
      give: deeds(3),
      get: deeds(1),
      counter: true,
    });
  });
});

describe('a plan', () => {
  const { state } = given({ players: [{ name: 'Ada', cash: 700, owns: holding([37, 39]) }, 'Bo'] });

  test('previews the cost and the new rent, and changes nothing', () => {
    expect(planCommand(state, { type: 'build', seat: 0, square: 39 })).toMatchObject({
      cash: -200,
      deeds: [{ square: 39, level: 1, rentBefore: 100, rent: 200 }],
    });
    expect(state.levels[39]).toBe(0);
  });

  test('builds a group evenly, dearest street first, and says why it stops', () => {
    const plan = planGroupLevel(state, 0, state.layout.streetGroups.at(-1), 2);
    expect(plan.commands.map(({ square }) => square)).toEqual([39, 37, 39]);
    expect(plan.stopsBecause).toBe('Ada needs $200 and has $100, which is $100 short.');
  });

  test('pays a debt by mortgages before it touches a house', () => {
    const owing = (cash) =>
      given({
        players: [{ name: 'Ada', cash, owns: [...holding([6, 8, 9], 3), ...holding([12, 15])] }, 'Bo'],
        dice: [[1, 3]],
      }).after('roll');
    expect(debtView(owing(30).state).suggestion.commands.map(({ type }) => type)).toEqual([
      'mortgage',
      'mortgage',
    ]);
    const { suggestion } = debtView(owing(0).state);
    expect(suggestion.cash).toBe(200);
    expect(owing(0).after(...suggestion.commands).state.wait.to).toBe('end');
  });

  test('is not suggested for a debt that is out of reach', () => {
    const { state: lost } = given({ players: [{ name: 'Ada', cash: 10 }, 'Bo'], dice: [[1, 3]] }).after(
      'roll',
    );
    expect(debtView(lost)).toEqual({ owed: 200, cash: 10, canRaise: 10, suggestion: null });
  });
});

test('an auction offers round raises, and says which the bidder cannot afford', () => {
  const { state } = given({ players: [{ name: 'Ada', cash: 90 }, 'Bo'], dice: [[1, 2]] }).after(
    'roll',
    'decline',
    { type: 'bid', seat: 1, amount: 20 },
  );
  const { raises } = auctionView(state, 0);
  expect(raises.map(({ label, disabled }) => [label, disabled === null])).toEqual([
    ['Bid $21', true],
    ['Bid $30', true],
    ['Bid $70', true],
    ['Bid $120', false],
  ]);
});

describe('a finished game', () => {
  const { record, state } = given({
    players: ['Ada', { name: 'Bo', owns: holding([3]) }, 'Cy'],
    options: { auctions: false },
    dice: [[1, 2]],
  }).after('roll', { type: 'resign', seat: 2 }, 'resign');

  test('ranks the bankrupt by how long they lasted', () => {
    expect(standingsOf(record, state).map(({ seat, place, winner }) => [seat, place, winner])).toEqual([
      [1, 1, true],
      [0, 2, false],
      [2, 3, false],
    ]);
  });

  test('has its telling figures', () => {
    expect(highlightsOf(record, state).map(({ value }) => textOf(value))).toEqual([
      '1 round',
      '$4, paid by Ada',
      'Baltic Avenue, $4',
      'Baltic Avenue, 1 time',
    ]);
  });

  test('has a log that can be read from its end', () => {
    expect(latestLines(record, 2).map(({ phrase }) => textOf(phrase))).toEqual([
      'Ada resigns.',
      'Bo wins. Everyone else is bankrupt.',
    ]);
  });
});

test('net worth over time is thinned, and keeps both ends', () => {
  const record = playChecked(3);
  const series = worthOverTime(record, 20);
  expect(series.length).toBeLessThanOrEqual(20);
  expect([series[0].step, series.at(-1).step]).toEqual([0, foldRecord(record).step]);
  expect(series.at(-1).worths).toEqual(record.entries.at(-1).facts.at(-1).netWorths);
});
