import { expect, test } from 'vitest';
import { BOARDS, createPosition, foldRecord, RULE_SET_NAMES, verifyRecord } from '../index.ts';
import { playChecked } from '../testing/index.ts';

function freeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
}

test.each(RULE_SET_NAMES)(
  'games of %s share one board and its layout, and never write to either',
  (rules) => {
    const start = () =>
      createPosition({ rules, board: BOARDS.london, options: { maxRounds: 20 }, players: ['Ada', 'Bo'] });
    const { board, layout } = foldRecord(playChecked(1, { position: start() }), 0);
    freeze([board, layout]);
    for (const position of [start(), createPosition(start())]) {
      const record = playChecked(2, { position });
      expect(verifyRecord(record)).toBeNull();
      expect(foldRecord(record).board).toBe(board);
      expect(foldRecord(record).layout).toBe(layout);
    }
  },
);
