import { currentLanguage, format } from './catalogue.ts';
import type { Source, Table } from './language.ts';
import { fingerprintOf } from './message.ts';

/** What varies in English that is otherwise known: a number, or someone's text in quotes. */
const VARIABLES = /"(?:[^"\\]|\\.)*"|\d+/g;

/** Gives the translation of some English, with values in its named holes; `null` if it is not known. */
export type Translator = (english: string, values?: Readonly<Record<string, string>>) => string | null;

/** Translates English that arrives as data. The web app's build for another language puts the table in its name's place. */
export function translator(source: Source | Table): Translator {
  return (english, values) => {
    const table = typeof source === 'string' ? currentLanguage().tables[source] : source;
    if (!table) return null;
    const found: (string | number)[] = [];
    const general = english.replace(VARIABLES, (text) => `{${found.push(+text || text) - 1}}`);
    const translation = table[fingerprintOf(english)] ?? table[fingerprintOf(general)];
    return translation ? format(translation, { ...found, ...values }) : null;
  };
}
