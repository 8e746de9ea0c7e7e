import { t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';

/** What people try in place of YAML or JSON, each by how its first line looks. */
const FORMATS: readonly [RegExp, string][] = [
  [/^<[?!a-z]/i, t`XML or HTML`],
  [/^\{\\rtf/, t`rich text`],
  [/^%PDF/, t`a PDF`],
  [/^\{ *"format" *: *"freehold-record/, t`the record of a game`],
  [/^(\[+[\w. ]+\]+$|"?\w+"? *=)/, t`TOML or INI`],
];

/** What a file that could not be read seems to be instead, if anything. */
export function otherFormatOf(text: string): string | undefined {
  const [first = ''] = /^[^\s#].{0,500}/m.exec(text) ?? [];
  return FORMATS.find(([sign]) => sign.test(first.trim()))?.[1];
}

const LINES_WEIGHED = 60;
/** The start of JSON, or a key that every board file or position file has. `Players: 2 to 6` may head a sheet. */
const DOCUMENT = /^\s*(?:\{|\/[/*])|(?:^|\n) *["']?(?:extends|squares|players)["']? *:(?! *\d)/i;
const YAML_LINE = /^\s*(?:- |[[\]{}]|---$|["']?[\w $-]{1,60}["']?\s*:(?:\s|$))/;

/** Whether text is rows of cells, or a column of names, and not keys and values. */
export function isSheet(text: string): boolean {
  if (DOCUMENT.test(text)) return false;
  const start = text.slice(0, LIMITS.sheetRows * LIMITS.name);
  const lines = (start.match(/^(?!# |[ \t,;]*$).{1,500}/gm) ?? []).slice(0, LINES_WEIGHED);
  const shareOf = (pattern: RegExp): number =>
    lines.filter((line) => pattern.test(line)).length / lines.length;
  if (lines.length === 0 || shareOf(YAML_LINE) >= 0.5) return false;
  if (shareOf(/(?:[,;\t|][^,;\t|]*){4}/) > 0.5) return true;
  if (!/^"?sep=/i.test(text) && otherFormatOf(text)) return false;
  return lines.length >= LIMITS.fewestSquares || (lines.length > 1 && shareOf(/[,;\t]\S/) === 1);
}
