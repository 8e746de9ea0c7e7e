// Finds where the web app makes or reads an address by itself, which works when it is served but not on the static site.
import { readdirSync } from 'node:fs';

const SECTIONS = readdirSync(new URL('../apps/web/src/routes', import.meta.url)).filter((name) =>
  /^[\w-]+$/.test(name),
);

/** A selector's pattern cannot hold a slash. */
const SLASH = String.raw`\u002F`;
const ANY_PATH = `/^${SLASH}/`;
const A_PAGE = `/^${SLASH}(${SECTIONS.join('|')})\\b/`;
const LINKED = 'CallExpression[callee.name="linkTo"] *';
const LEADS_SOMEWHERE =
  ':matches(SvelteAttribute[key.name="href"], Property[key.name="href"], CallExpression[callee.name=/^(goto|redirect|pushState|replaceState|preloadCode|preloadData)$/])';
const PART = '[property.name=/^(pathname|search|searchParams|hash)$/]';

const MAKING = [
  `:matches(Literal, SvelteLiteral)[value=${A_PAGE}]:not(${LINKED})`,
  `TemplateElement[value.raw=${A_PAGE}]:not(${LINKED})`,
  `${LEADS_SOMEWHERE} :matches(Literal, SvelteLiteral)[value=${ANY_PATH}]:not([value=${A_PAGE}], [regex], ${LINKED})`,
  `${LEADS_SOMEWHERE} TemplateElement:first-child[value.raw=${ANY_PATH}]:not([value.raw=${A_PAGE}], ${LINKED})`,
  // `resolve` drops the folder's last slash, so that under a sub-path every link loads the site again.
  'ImportDeclaration[source.value="$app/paths"]',
];
const READING = [
  `MemberExpression[object.name="location"]${PART}`,
  `MemberExpression[object.object.name="page"][object.property.name="url"]${PART}`,
];

const entries = (selectors, message) => selectors.map((selector) => ({ selector, message }));

/** Entries for ESLint's `no-restricted-syntax`. */
export const BARE_ADDRESSES = [
  ...entries(MAKING, 'A path of the app goes through linkTo(…), from $lib/kit/address.ts.'),
  ...entries(READING, 'An address is read through addressOf(…), from $lib/kit/address.ts.'),
];
