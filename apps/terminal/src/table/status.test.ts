import { BOARDS, createPosition, foldRecord, startRecord } from '@freehold/engine';
import { readGame } from '@freehold/formats';
import { expect, test } from 'vitest';
import { showText } from './status.ts';

const deed = (square, level = 0, mortgaged = false) => ({ square, level, mortgaged });
const owns = [deed(1, 5), deed(3, 4), deed(5, 0, true), deed(25), deed(6, 1), deed(8), deed(9), deed(12)];
const players = [
  { name: 'Ada', cash: 12_345, at: 22, jailCards: ['chance'], owns },
  { name: 'Bo', inJail: true, jailCards: ['chest'], owns: [deed(39)] },
  { name: 'Cy', at: 10, owns: [deed(29)] },
];

test.each([BOARDS['atlantic-city'], BOARDS.london, { ...BOARDS.london, currency: 'kr' }])(
  'what show prints of each player on $name in $currency is read by a position file',
  async (board) => {
    const position = createPosition({ board, players, turn: 0 });
    const record = startRecord(position, { seed: 1 });
    const shown = showText(record, foldRecord(record));
    const typed = players.map(({ name }) => {
      const [, cash, at] = new RegExp(`^. ${name} +(\\S+) +\\S+ +(.*)`, 'm').exec(shown);
      const [, deeds] = new RegExp(`^${name} owns (.*(\\n .*)*)`, 'm').exec(shown);
      return `- name: ${name}\n  cash: ${cash}\n  at: ${at}\n  owns: ${deeds.replaceAll('\n', '\n  ')}`;
    });
    const read = await readGame(`players:\n${typed.join('\n')}`, 'game.yaml', {
      seed: 1,
      overrides: { board },
    });
    expect(read.problem).toBeUndefined();
    expect(read.value.record.header.position).toEqual(position);
  },
);
