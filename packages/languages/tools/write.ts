// Writes the English catalogue from the source, brings each language's file into line with it, and lists what they lack.
import { flawsOf } from './check.ts';
import { extractMessages } from './extract.ts';
import { pathOf, readLanguage, translatedCodes, writeEnglish, writeLanguage } from './files.ts';

const MOST_LISTED = 20;

const catalogue = extractMessages();
writeEnglish(catalogue);
for (const code of translatedCodes()) {
  writeLanguage(code, catalogue, readLanguage(code));
  const flaws = flawsOf(code, readLanguage(code), catalogue);
  for (const flaw of flaws.slice(0, MOST_LISTED)) console.error(`${pathOf(code)}: ${flaw}`);
  if (flaws.length > MOST_LISTED) console.error(`${pathOf(code)}: and ${flaws.length - MOST_LISTED} more`);
  if (flaws.length > 0) process.exitCode = 1;
}
