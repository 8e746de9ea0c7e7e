/** What people try in place of YAML or JSON, each by how its first line looks. */
const FORMATS: readonly [RegExp, string][] = [
  [/^<[?!a-z]/i, 'XML or HTML'],
  [/^\{\\rtf/, 'rich text'],
  [/^%PDF/, 'a PDF'],
  [/^\{ *"format" *: *"freehold-record/, 'the record of a game'],
  [/^(\[+[\w. ]+\]+$|"?\w+"? *=)/, 'TOML or INI'],
  [/^\w[\w ]*([,;\t]\w[\w ]*)+$|^"\w[\w ]*"[,;\t]/, 'a spreadsheet'],
];

/** What a file that could not be read seems to be instead, if anything. */
export function otherFormatOf(text: string): string | undefined {
  const [first = ''] = /^[^\s#].{0,500}/m.exec(text) ?? [];
  return FORMATS.find(([sign]) => sign.test(first.trim()))?.[1];
}
