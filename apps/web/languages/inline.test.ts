import * as i18n from '@freehold/i18n';
import { fingerprintOf } from '@freehold/i18n/message';
import { expect, test } from 'vitest';
import { inliner } from './inline.ts';

const GERMAN = {
  locale: 'de',
  messages: {
    Roll: ['Würfeln'],
    'noun\u0004Roll': ['Wurf'],
    '{0} pays {1}.': [['1'], ' zahlt ', ['0'], '.'],
    '{0, plural, one {# house} other {# houses}}': [
      ['0', 'plural', { one: ['ein Haus'], other: ['#', ' Häuser'] }],
    ],
  },
  tables: { 'board words': { [fingerprintOf('Go')]: ['Los'] } },
};

test.each([
  ['a`Roll`', 'Würfeln'],
  ['b("noun")`Roll` + b(`noun`)`Roll`', 'WurfWurf'],
  ['a`${(0, "Ada")} pays ${a`Roll`}.`', 'Würfeln zahlt Ada.'],
  ['a`${0, "Ada"} pays ${c(1, `# house`, `# houses`)}.`', 'ein Haus zahlt Ada.'],
  ['a`${d(1 + 2, "# house", "# houses")}`', '3 Häuser'],
  ['e(`board words`)("Go") + e("chart words")("Go")', 'Losnull'],
  ['a`Not translated` + String.raw`\\d` + `en-GB`', 'Not translated\\dde'],
])('the minified %s comes to %j', (code, text) => {
  const run = new Function('a', 'b', 'c', 'd', 'e', `return ${inliner(code)(GERMAN)}`);
  expect(run(i18n.t, i18n.meaning, i18n.counted, i18n.plural, i18n.translator)).toBe(text);
});
