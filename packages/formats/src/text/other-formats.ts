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
const YAML_LINE = /^(?: {2}|\s*(?:- |[[\]{}]|---$|["']?[\w $-]{1,60}["']?\s*:(?:\s|$)))/;

/** Whether text is rows of cells, or a column of names, and not keys and values. */
export function isSheet(text: string): boolean {
  if (
    /^["']?(?:extends|squares)["']? *:|^players *: *(?:$|[[#])/im.test(text) ||
    /^\s*(?:\{|\/[/*])/.test(text)
  )
    return false;
  const lines = (text.slice(0, LIMITS.documentBytes / 40).match(/^(?!# |[\s,;]*$).{1,500}/gm) ?? []).slice(
    0,
    LINES_WEIGHED,
  );
  if (lines.filter((line) => YAML_LINE.test(line)).length >= lines.length / 2) return false;
  if (!/^"?sep=/i.test(text) && otherFormatOf(text)) return false;
  const cellsIn = (line: string): number => line.split(/[,;\t|]/).length;
  return (
    lines.length >= LIMITS.fewestSquares || lines.every((line) => cellsIn(line) > (lines.length > 1 ? 1 : 3))
  );
}
