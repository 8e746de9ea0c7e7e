// Writes the English catalogue from the source.
import { writeFileSync } from 'node:fs';
import { CATALOGUE_FILE, extractMessages, PO } from './extract.ts';

const existing = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n"Language: en\\n"\n';
writeFileSync(
  CATALOGUE_FILE,
  await PO.serialize(extractMessages(), {
    locale: 'en',
    sourceLocale: 'en',
    filename: CATALOGUE_FILE,
    existing,
  }),
);
