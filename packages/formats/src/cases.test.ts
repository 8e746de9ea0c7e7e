import { readdirSync, readFileSync } from 'node:fs';
import { foldRecord, verifyRecord } from '@freehold/engine';
import { describe, expect, test } from 'vitest';
import { formatPositionFile, formatRecord, parseRecord, readGame, showJson } from './index.ts';

// Each line of a file in fixtures/cases is a position file, and what it must come to: `refused`, with the refusal of
// its last move; `invalid`, with the problem's code and path, and what it `says` where those could mean several; or a
// part of `show --json`, with players by name, null for an unowned deed, and lists in any order.
const folder = new URL('../fixtures/cases/', import.meta.url);

function sorted(value) {
  if (Array.isArray(value)) return value.toSorted();
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, sorted(part)]));
}

function expectShown(state, { exact, ...expected }) {
  const shown = showJson(state);
  const everySquare = Object.fromEntries(state.board.squares.map((_, square) => [square, null]));
  const players = Object.fromEntries(shown.players.map((player) => [player.name, player]));
  expect(sorted({ ...shown, players, deeds: { ...everySquare, ...shown.deeds } })).toMatchObject(
    sorted({ ...expected, deeds: { ...(exact && everySquare), ...expected.deeds } }),
  );
}

describe.each(readdirSync(folder))('%s', (file) => {
  const cases = readFileSync(new URL(file, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  test.for(cases.map((one) => [one.name, one]))('%s', async ([, { position, expect: last, checkpoints }]) => {
    const game = await readGame(JSON.stringify(position, null, 1), 'case.json', { seed: 1 });
    if (last?.refused) {
      expect(game.problem).toMatchObject({ code: 'refused-move', move: position.moves.length });
      expect(game.problem.refused.refusal).toEqual(last.refused);
    } else if (last?.invalid) {
      const { code, path, says = '' } = last.invalid;
      expect(game.problem).toMatchObject({ code, path, message: expect.stringContaining(says) });
    }
    if (last?.refused || last?.invalid) return expect(game.problem.line).toBeGreaterThan(1);

    expect(game.problem?.message).toBeUndefined();
    const { record } = game.value;
    for (const { step, expect: part } of checkpoints ?? [{ expect: last }])
      expectShown(foldRecord(record, step), part);

    expect(verifyRecord(record)).toBeNull();
    expect(parseRecord(formatRecord(record)).value.record).toEqual(record);
    const again = await readGame(formatPositionFile(record), 'again.yaml', { seed: 2 });
    expect(again.value.record.entries).toEqual(record.entries);
  });
});
