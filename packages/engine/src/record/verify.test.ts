import { expect, test } from 'vitest';
import {
  foldRecord,
  hashOfSeed,
  play,
  RULES_REVISION,
  secretLuck,
  startGame,
  verifyRecord,
} from '../index.ts';
import { given } from '../testing/index.ts';

const { record } = given({ players: ['Ada', 'Bo'], dice: [[1, 2]] }).after('roll', 'buy', 'end');
const withStep = (number, change) => ({
  ...record,
  entries: record.entries.map((step) => (step.step === number ? { ...step, ...change(step) } : step)),
});

test('an honest record verifies', () => {
  expect(verifyRecord(record)).toBeNull();
});

test('a changed fact is named, with what the rules give, and the record still folds', () => {
  const cheap = withStep(2, ({ facts }) => ({ facts: [{ ...facts[0], amount: 1 }, ...facts.slice(1)] }));
  expect(verifyRecord(cheap)).toMatchObject({
    kind: 'facts',
    step: 2,
    recorded: { amount: 1 },
    expected: { amount: 60 },
  });
  expect(foldRecord(cheap).players[0].cash).toBe(1499);
});

test('a missing fact and a refused command are found', () => {
  expect(verifyRecord(withStep(3, ({ facts }) => ({ facts: facts.slice(0, -1) })))).toMatchObject({
    step: 3,
    recorded: null,
  });
  const early = withStep(1, () => ({ command: { type: 'end', seat: 0 } }));
  expect(verifyRecord(early)).toEqual({ kind: 'refused', step: 1, refusal: { code: 'not-now' } });
});

test('a round limit set by a note ends the game', () => {
  const limited = { ...record, entries: [...record.entries, { note: 'round-limit-set', maxRounds: 1 }] };
  const luck = {
    script: {
      dice: [
        [1, 2],
        [4, 6],
      ],
    },
    draw: () => 0,
  };
  const rolled = play(foldRecord(limited), { type: 'roll', seat: 1 }, luck);
  expect(play(rolled.state, { type: 'end', seat: 1 }, luck).state.result).toEqual({
    reason: 'round-limit',
    winners: [0, 1],
  });
});

test('an online record verifies before and after its seed is revealed, but not with another seed', () => {
  const seed = '12'.repeat(32);
  const position = { ...record.header.position, turn: null };
  const { state, facts } = startGame(position, secretLuck(seed));
  const command = { type: 'roll', seat: state.turn.seat };
  const step = { step: 1, command, facts: play(state, command, secretLuck(seed)).facts };
  const header = { revision: RULES_REVISION, position, luck: { seedHash: hashOfSeed(seed) }, opening: facts };
  const revealing = (revealed) => ({ header, entries: [step, { note: 'seed-revealed', seed: revealed }] });
  expect(verifyRecord({ header, entries: [step] })).toBeNull();
  expect(verifyRecord(revealing(seed))).toBeNull();
  expect(verifyRecord(revealing('34'.repeat(32)))).toEqual({ kind: 'seed', step: 0 });
});
