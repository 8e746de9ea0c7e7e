import { BOARDS, isDeed, type Square } from '@freehold/engine';
import { fold } from '../text/fold.ts';
import { HOUSE_COST, type SheetColumn } from './columns.ts';

type Kind = Square['kind'];

/** Finds what a text means, given each meaning with a pattern for its folded spellings. */
function lookUp<Meaning extends string>(
  spellings: Readonly<Record<Meaning, RegExp>>,
): (text: string) => Meaning | undefined {
  const patterns = Object.entries<RegExp>(spellings).map(
    ([meaning, { source }]) => [meaning as Meaning, new RegExp(`^(?:${source})$`)] as const,
  );
  return (text) => {
    const folded = fold(text);
    return patterns.find(([, pattern]) => pattern.test(folded))?.[0];
  };
}

/** The heading of the rent with some houses: `2 houses`, `Rent with two houses`, `House 2`, `rent2` or `2H`. */
function withHouses(count: string): RegExp {
  const houses = '(?:houses?|h|haus|hauser|maisons?|casas?|huis|huizen|huse?)';
  return new RegExp(
    `(?:rent)?(?:with|w)?(?:(?:${count})${houses}|${houses}(?:${count}))(?:rent)?|rent(?:build)?(?:${count})`,
  );
}

/** The column that a heading names. `square` could head names, kinds or numbers, and `ignore` is of no use to a board. */
export const columnCalled = lookUp<SheetColumn | 'square' | 'ignore'>({
  name: /(?:new|square|space|property|street|place|field|tile)?names?|title|label|nom|nombre|nome|naam|navn/,
  kind: /(?:square|space|property|field|tile)?(?:kind|type)|(?:kind|type)of(?:square|space)|category|typ|art|tipo/,
  group: /(?:colou?r|property)?(?:group|set)|suit|gruppe|groupe|grupo|groep/,
  colour: /(?:group)?colou?r|farbe|couleur|kleur|farve/,
  price:
    /(?:purchase|list|buy|buying|property|deed)?(?:price|cost)|costtobuy|preis|kaufpreis|prix|precio|prijs|pris/,
  [HOUSE_COST]:
    /(?:houses?|build|building)(?:cost|price)s?|(?:cost|price)(?:of|per|for)?(?:a|each)?(?:houses?|build|building)|house|hauspreis|hauskosten|baukosten|huspris|huisprijs/,
  rent: /(?:base|basic|bare|site|unimproved)?rents?|rent(?:siteonly|unimproved|base|0)|(?:rent)?(?:with)?(?:0|no)houses?|siteonly|miete|loyer|alquiler|huur|leje/,
  '1 house': withHouses('1|one'),
  '2 houses': withHouses('2|two'),
  '3 houses': withHouses('3|three'),
  '4 houses': withHouses('4|four'),
  hotel: new RegExp(`(?:rent)?(?:with|w)?(?:a|1|one)?hotels?(?:rent)?|${withHouses('5|five').source}`),
  amount: /(?:tax)?amount|tax|fee|sum|betrag|montant|importe|bedrag|belob/,
  percent: /(?:tax)?percent(?:age)?|pct/,
  position: /(?:board)?position|pos|index|order|(?:square|space)(?:number|no|index)/,
  square: /squares?|spaces?|property|properties|streets?|places?|fields?|tiles?|feld|case|casilla/,
  ignore: /no|nr|n|num|number|id|row|(?:un)?mortgage(?:value|price|cost)?/,
});

const KIND_SPELLINGS: Readonly<Record<Kind, RegExp>> = {
  street:
    /streets?|(?:colou?r)?property|properties|site|lot|road|avenue|land|estate|strasse|rue|calle|straat|gade/,
  railroad:
    /rail(?:road|way)?s?|(?:train|rail|railway|railroad)?stations?|trains?|rr|transport|airports?|bahnhof|gare|estacion|rederi/,
  utility: /utility|utilities|util|company|service|works|werk|compagnie|compania|bryggeri/,
  tax: /(?:income|luxury|super)?tax(?:es)?|fine|fee|steuer|impots?|taxe|impuesto|skat/,
  bonus: /bonus|reward|prize|windfall|gift/,
  go: /go|start|los|depart|salida/,
  jail: /(?:in)?(?:jail|gaol|prison)(?:justvisiting|visiting)?|(?:just)?visiting(?:jail)?|gefangnis|carcel|i?faengsel/,
  'go-to-jail': /(?:go)?to(?:jail|gaol|prison)|gaifaengsel|defaengsles/,
  'free-parking': /(?:free)?parking|freepark|(?:gratis)?parkering/,
  chance: /chance(?:cards?)?|ereignis|suerte|kans|provlykken/,
  chest: /(?:community|comm)?chest(?:cards?)?|community|cc|gemeinschaft/,
  blank: /blank|empty|nothing|rest/,
};

/** Every kind of square. */
export const KINDS = Object.keys(KIND_SPELLINGS);

/** The kind of square that a word names. */
export const kindCalled = lookUp(KIND_SPELLINGS);

const BUILT_IN = Object.values(BOARDS).flatMap(({ squares }) => squares.filter((square) => !isDeed(square)));

/** The kind of a square that is no deed, if its name alone tells: `Chance 2`, `Super Tax` or `Frei Parken`. */
export function kindByName(name: string): Kind | undefined {
  const kind = kindCalled(name.replace(/\(.*\)$|\d+$/, ''));
  if (kind && !isDeedKind(kind)) return kind;
  return /\btax$/i.test(name) ? 'tax' : BUILT_IN.find((square) => fold(square.name) === fold(name))?.kind;
}

/** Whether squares of a kind can be owned. */
export function isDeedKind(kind: Kind): kind is 'street' | 'railroad' | 'utility' {
  return kind === 'street' || kind === 'railroad' || kind === 'utility';
}

/** What a row such as `Starting cash, 2000` sets. */
export const settingCalled = lookUp({
  startingCash: /(?:start|starting|initial)(?:cash|money|capital)|startkapital/,
  salary: /(?:go)?salary/,
  jailFine: /jailfine|bail/,
  currency: /currency/,
});

/** Whether a cell is empty, or says that it is. */
export function isBlank(cell: string): boolean {
  return /^(?:\p{Sc}? ?[-–—]* ?\p{Sc}?|n\/?a|none|null)$/iu.test(cell);
}
