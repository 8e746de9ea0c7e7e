import { t } from '@freehold/i18n';

/** What people try in place of YAML or JSON, each by how its first line looks. */
const FORMATS: readonly [RegExp, string][] = [
  [/^<[?!a-z]/i, t`XML or HTML`],
  [/^\{\\rtf/, t`rich text`],
  [/^%PDF/, t`a PDF`],
  [/^\{ *"format" *: *"freehold-record/, t`the record of a game`],
  [/^(\[+[\w. ]+\]+$|"?\w+"? *=)/, t`TOML or INI`],
  [/^\w[\w ]*([,;\t]\w[\w ]*)+$|^"\w[\w ]*"[,;\t]/, t`a spreadsheet`],
];

/** What a file that could not be read seems to be instead, if anything. */
export function otherFormatOf(text: string): string | undefined {
  const [first = ''] = /^[^\s#].{0,500}/m.exec(text) ?? [];
  return FORMATS.find(([sign]) => sign.test(first.trim()))?.[1];
}
