import { describe, expect, test } from 'vitest';
import { flawIn, flawsOf } from './check.ts';
import { compileLanguage } from './compile.ts';
import { extractMessages } from './extract.ts';
import { readEnglish, readLanguage, translatedCodes } from './files.ts';

const catalogue = extractMessages();

test('the English catalogue holds the messages of the source, or else: npm run messages', () => {
  const placesIn = (messages) => Object.fromEntries([...messages].map(([key, { files }]) => [key, files]));
  expect(placesIn(readEnglish())).toEqual(placesIn(catalogue));
});

describe.each(translatedCodes())('%s', (code) => {
  const file = readLanguage(code);

  test('has every message, with the right holes and plural forms', () => {
    expect(flawsOf(code, file, catalogue)).toEqual([]);
  });

  test('has a glossary', () => {
    expect(file.head).toMatch(/mortgage.* = /i);
  });

  test('names a built-in board, and a word for jail that its sentences choose by', () => {
    const { messages } = compileLanguage(code, file, catalogue);
    const [board] = messages['the built-in board that a new game offers first\u0004atlantic-city'];
    expect(['atlantic-city', 'germany', 'madrid', 'paris']).toContain(board);
    const cases = JSON.stringify(messages['{0} goes to {1}.']);
    expect(cases).toContain(`"${messages.jail[0]}":`);
  });
});

describe('the check', () => {
  const entry = { english: '{0} builds {1, plural, one {a house} other {# houses}}.', files: [], notes: [] };

  test.each([
    ['{1, plural, one {Ein Haus} other {# Häuser}} für {0}.', 'de', null],
    [' ', 'de', 'it is not translated'],
    ['{0} baut.', 'de', 'it lacks {1}'],
    ['{0} baut {1} auf {2}.', 'de', 'the English has no {2}'],
    ["{1} pour l'{0}'.", 'fr', 'it lacks {0}'],
    ['{0} baut {1, plural, other {# Häuser}}.', 'de', '{1} lacks the form "one"'],
    ['{0}: {1, plural, one {dom} other {# domu}}.', 'pl', '{1} lacks the form "many"'],
    ['{0, select, Bank {Die Bank}} baut {1}.', 'de', '{0} lacks the form "other"'],
    ['{0, date} baut {1}.', 'de', '{0} cannot be a date'],
    ['{0 baut {1}.', 'de', expect.stringMatching(/^it is not in ICU's notation/)],
  ])('of %j in %s says %j', (text, code, flaw) => {
    expect(flawIn(text, entry, code)).toEqual(flaw);
  });

  test('finds a missing message, and one that nothing uses', () => {
    const items = new Map([['Gone', { text: 'Fort' }]]);
    expect(flawsOf('de', { head: '', items }, new Map([['Roll', { ...entry, english: 'Roll' }]]))).toEqual([
      '"Roll": it is not translated',
      '"Gone": nothing uses it',
    ]);
  });
});
