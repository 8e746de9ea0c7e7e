import { readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, onTestFinished, test } from 'vitest';
import {
  counted,
  formatNumber,
  list,
  plural,
  say,
  t,
  textOf,
  translated,
  useLanguage,
} from '../src/index.ts';
import { messageOf } from '../src/message.ts';
import { CATALOGUE_FILE, extractMessages, PO } from './extract.ts';

const ada = [{ kind: 'player', text: 'Ada {1} \\u0041 \ue001', seat: 0 }];
const building = (count) =>
  say`${ada} builds ${plural(count, 'a house', '# houses')} on ${list(['A', 'B', 'C'])}.`;

test('the catalogue holds the messages of the source, or else: npm run messages', async () => {
  const stored = Object.keys(await PO.parse(readFileSync(CATALOGUE_FILE, 'utf8')));
  expect(stored.toSorted()).toEqual(Object.keys(extractMessages()).toSorted());
  for (const id of stored) compileMessageOrThrow(id);
});

test('English reads as it is written, with names left as they are and still marked', () => {
  expect(building(1)[0]).toBe(ada[0]);
  expect(textOf(building(1).slice(1))).toBe(' builds a house on A, B and C.');
  expect([counted(1200, '# step', '# steps'), t`Step ${1200}`]).toEqual(['1,200 steps', 'Step 1200']);
});

test.each([
  [
    ["Type '", "' or {braces}, and Bo's ", ''],
    ['x', plural(2, "it's #", '# are')],
  ],
  [['No holes.'], []],
])("a message's key means to Lingui what its English does: %j", (texts, holes) => {
  const { id, english } = messageOf(texts, holes);
  expect(compileMessageOrThrow(id)).toEqual(english);
});

test('another language orders the parts, and counts, lists and writes numbers, in its own way', () => {
  const polish = {
    '{0} builds {1, plural, one {a house} other {# houses}} on {2}.':
      'Na {2}: {1, plural, one {dom} few {# domy} other {# domów}}, {0}',
    'Sent as data.': 'Dane.',
  };
  useLanguage(
    'pl',
    Object.fromEntries(Object.entries(polish).map(([id, text]) => [id, compileMessageOrThrow(text)])),
  );
  onTestFinished(() => useLanguage('en-GB', {}));

  expect([3, 5].map((count) => textOf(building(count).slice(0, -1)))).toEqual([
    'Na A, B i C: 3 domy, ',
    'Na A, B i C: 5 domów, ',
  ]);
  expect(building(3).at(-1)).toBe(ada[0]);
  expect([translated('Sent as data.'), translated('constructor'), formatNumber(1.5, 1)]).toEqual([
    'Dane.',
    'constructor',
    '1,5',
  ]);
});
