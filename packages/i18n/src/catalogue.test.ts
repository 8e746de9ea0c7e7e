import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, onTestFinished, test } from 'vitest';
import {
  asNotation,
  bestLanguage,
  counted,
  ENGLISH,
  formatNumber,
  list,
  meaning,
  plural,
  say,
  t,
  textOf,
  translator,
  useLanguage,
} from './index.ts';
import { fingerprintOf, messageOf } from './message.ts';

const ada = [{ kind: 'player', text: 'Ada {1} \\u0041 \ue001', seat: 0 }];
const building = (count) =>
  say`${ada} builds ${plural(count, 'a house', '# houses')} on ${list(['A', 'B', 'C'])}.`;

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

function speak(locale, messages = {}, data = {}) {
  const compiled = (texts, keyOf = String) =>
    Object.fromEntries(Object.entries(texts).map(([id, text]) => [keyOf(id), compileMessageOrThrow(text)]));
  useLanguage({
    locale,
    messages: compiled(messages),
    tables: { 'server words': compiled(data, fingerprintOf) },
  });
  onTestFinished(() => useLanguage(ENGLISH));
}

test('another language orders the parts, and counts, lists and writes numbers, in its own way', () => {
  speak('pl', {
    '{0} builds {1, plural, one {a house} other {# houses}} on {2}.':
      'Na {2}: {1, plural, one {dom} few {# domy} other {# domów}}, {0}',
  });
  expect([3, 5].map((count) => textOf(building(count).slice(0, -1)))).toEqual([
    'Na A, B i C: 3 domy, ',
    'Na A, B i C: 5 domów, ',
  ]);
  expect(building(3).at(-1)).toBe(ada[0]);
  expect([t`constructor`, formatNumber(1.5, 1)]).toEqual(['constructor', '1,5']);
});

test('a list goes by its words', () => {
  speak('es');
  expect(
    [
      ['Bo', 'Inés'],
      ['Inés', 'Bo'],
    ].map((names) => textOf(list(names))),
  ).toEqual(['Bo e Inés', 'Inés y Bo']);
});

test('a translation can choose by a word or a bare number, and by the sense of its English', () => {
  speak('de', {
    'Off to {0}': '{0, select, Gefängnis {Ins Gefängnis} other {Auf das Feld {0}}}',
    '{0} more': '{0, plural, one {noch einer} other {noch #}}',
    trade: 'handeln',
    'noun\u0004trade': 'Handel',
  });
  expect(['Gefängnis', 'Black Hole', 'constructor'].map((jail) => t`Off to ${jail}`)).toEqual([
    'Ins Gefängnis',
    'Auf das Feld Black Hole',
    'Auf das Feld constructor',
  ]);
  expect([t`${1} more`, t`${0} more`, t`trade`, meaning('noun')`trade`]).toEqual([
    'noch einer',
    'noch 0',
    'handeln',
    'Handel',
  ]);
});

test('English that is data is matched, whatever its numbers and quotations, and anything else is unknown', () => {
  speak('de', {}, { 'The name {0} waits {1} s.': '{1, plural, one {Kurz} other {# s}} wartet {0}.' });
  const translate = translator('server words');
  expect(
    ['The name "R2 \\"D2" waits 1 s.', 'The name "Bo" waits 12 s.', 'The name waits.', 'constructor'].map(
      (one) => translate(one),
    ),
  ).toEqual(['Kurz wartet "R2 \\"D2".', '12 s wartet "Bo".', null, null]);
});

test.each([
  ['de', '1.500,00', '1,500.00'],
  ['fr', '1,2M', '1.2M'],
  ['pt-BR', 'kr. 1.500', 'kr. 1,500'],
  ['en-GB', '1,500.00', '1,500.00'],
])('in %s, %s is the notation’s %s', (locale, typed, notation) => {
  speak(locale);
  expect(asNotation(typed)).toBe(notation);
});

test.each([
  [['de_AT.UTF-8'], 'de'],
  [['ja', 'PT-pt', 'de'], 'pt-BR'],
  [['en-US', 'de'], 'en'],
  [['C.UTF-8', '', 'deu'], 'en'],
])('for %j the language is %s', (wanted, code) => {
  expect(bestLanguage(wanted, ['en', 'de', 'pt-BR'])).toBe(code);
});
