import { describe, expect, test } from 'vitest';
import {
  applyEntry,
  copyState,
  foldRecord,
  legalCommands,
  luckOf,
  openingState,
  play,
  playCompiled,
  playInPlace,
  refusalOf,
  scriptOf,
  startGame,
  verifyRecord,
} from './index.ts';
import { brokenInvariants } from './testing/invariants.ts';
import { anyCommand, chanceFrom, given, holding, playChecked } from './testing/index.ts';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const RECORDS = SEEDS.map((seed) => playChecked(seed));
const stored = (value) => JSON.parse(JSON.stringify(value));
const changing = (state) => JSON.stringify({ ...state, board: null, layout: null });

function* momentsOf(record) {
  const state = openingState(record.header);
  for (const step of record.entries) {
    yield { state, step };
    applyEntry(state, step);
  }
}

describe('over seeded random games', () => {
  test('the fold equals the live state after every command, and all drivers give the same facts', () => {
    for (const record of RECORDS) {
      const luck = luckOf(record);
      let live = startGame(record.header.position, luck).state;
      for (const { state, step } of momentsOf(stored(record))) {
        const before = changing(live);
        expect(before).toBe(changing(state));
        const result = play(live, step.command, luck);
        expect(JSON.stringify(result.facts)).toBe(JSON.stringify(step.facts));
        expect(changing(live)).toBe(before);
        const compiled = { state: copyState(live), luck, facts: [] };
        playCompiled(compiled, step.command);
        expect(JSON.stringify(compiled.facts)).toBe(JSON.stringify(step.facts));
        live = result.state;
      }
      expect(live).toEqual(foldRecord(record));
    }
  });

  test('a game saved and resumed at every step equals one that was not', () => {
    for (const record of RECORDS.filter(({ entries }) => entries.length < 250).slice(0, 5)) {
      let saved = JSON.stringify({ header: record.header, entries: [] });
      for (const { command } of record.entries) {
        const resumed = JSON.parse(saved);
        const { state, facts } = play(foldRecord(resumed), command, luckOf(resumed));
        saved = JSON.stringify({
          ...resumed,
          entries: [...resumed.entries, { step: state.step, command, facts }],
        });
      }
      expect(saved).toBe(JSON.stringify(record));
    }
    expect.hasAssertions();
  });

  test('all drivers refuse the same commands, and a refusal changes nothing', () => {
    const chance = chanceFrom(1);
    const codes = new Set();
    for (const record of RECORDS) {
      const luck = luckOf(record);
      for (const { state } of momentsOf(record)) {
        const command = anyCommand(state, chance);
        const fast = { state: copyState(state), luck, facts: [] };
        const refusal = playInPlace(fast, command);
        const result = play(state, command, luck);
        expect(result.ok && result.facts).toEqual(refusal === null && fast.facts);
        expect(changing(fast.state)).toBe(changing(result.ok ? result.state : state));
        const compiled = { state: copyState(state), luck, facts: [] };
        expect(playCompiled(compiled, command)).toEqual(refusal);
        expect(changing(compiled.state)).toBe(changing(fast.state));
        codes.add(refusal?.code);
      }
    }
    expect(codes.size).toBeGreaterThan(20);
  });

  test('some command is always legal, every listed command is accepted, and every accepted one is listed', () => {
    const chance = chanceFrom(2);
    for (const record of RECORDS) {
      for (const { state, step } of momentsOf(record)) {
        const listed = legalCommands(state);
        const whole = listed.filter(({ type }) => !['bid', 'offer', 'counter'].includes(type));
        expect(whole.length).toBeGreaterThan(0);
        expect(whole.filter((command) => refusalOf(state, command))).toEqual([]);
        for (const command of [step.command, anyCommand(state, chance)].filter(
          (tried) => !refusalOf(state, tried),
        )) {
          const matches = ({ type, square }) =>
            type === command.type && (type === 'bid' || square === command.square);
          expect(legalCommands(state, command.seat).some(matches)).toBe(true);
        }
      }
    }
  });

  test('the luck that a record used gives the same game under another seed', () => {
    for (const record of RECORDS.slice(0, 10)) {
      const luck = { seed: 123_456, script: scriptOf(record) };
      expect(verifyRecord({ ...record, header: { ...record.header, luck } })).toBeNull();
    }
  });
});

test('the invariants notice a state that could not arise', () => {
  const { state } = given({ players: [{ name: 'Ada', owns: holding([1, 3], 1) }, 'Bo'] });
  expect(brokenInvariants(state)).toEqual([]);
  state.levels[1] = 4;
  state.decks.chance.unseen.pop();
  expect(brokenInvariants(state)).toHaveLength(3);
});
