// Finds English that a player would read, and that does not go through the catalogue.

/** What is not said: keys, a drag's type and the product's name; markup, an SVG path, a colour and a selector. */
const NOT_WORDS = [
  '(Enter|Escape|Tab|Shift|Home|End|Space|Files|Freehold( - )?)$',
  String.raw`<[a-z]+ |M\d|.*color-mix\(|.*\[(type=|data-)`,
].join('|');
/** A capitalised word at the start, or two words running. */
const PROSE = String.raw`/^(?!${NOT_WORDS})([A-Z][a-z]+([ .,:?!…'’]|-[a-z]|$)| an? [a-z]{2}|A [a-z]{2}|[^]*[a-z]{2}[,:]? [a-z]{2})/`;
const LETTERS = `/^(?!${NOT_WORDS})[^]*[A-Za-z]{2}/`;
const READ = '/^(label|help|hint|title|question|placeholder|alt|aria-label|aria-valuetext|disabledBecause)$/';

const EXEMPT = [
  'ImportDeclaration *',
  'TSLiteralType *',
  'TaggedTemplateExpression > TemplateLiteral > *',
  'CallExpression[callee.name=/^(plural|counted|meaning|sayMeaning|translator|querySelector|MediaQuery)$/] > *',
  'CallExpression[callee.name="tagged"][arguments.0.value="code"] > *',
  'CallExpression[callee.property.name=/^(querySelector|querySelectorAll|closest|matches)$/] > *',
  'NewExpression[callee.name=/^(Error|RangeError|TypeError|MediaQuery)$/] *',
  'SvelteAttribute[key.name="class"] *',
].join(', ');

/** An expression in markup whose value is read, as text or as a label. */
const SHOWN = `:matches(:not(SvelteAttribute, SvelteStyleDirective), SvelteAttribute[key.name=${READ}]) > SvelteMustacheTag`;
const ITS_VALUES = ['', ':matches(ConditionalExpression, LogicalExpression) > '];

/** Entries for ESLint's `no-restricted-syntax`. */
export const STRAY_WORDS = [
  `Literal[value=${PROSE}]:not(${EXEMPT})`,
  `TemplateElement[value.raw=${PROSE}]:not(${EXEMPT})`,
  `Property[key.name=${READ}] > Literal.value[value=${LETTERS}]`,
  `JSXAttribute[name.name=${READ}] > Literal[value=${LETTERS}]`,
  `SvelteAttribute[key.name=${READ}] > SvelteLiteral[value=${LETTERS}]`,
  `:not(SvelteStyleElement, SvelteElement[name.name=/^(code|kbd)$/]) > SvelteText[value=${LETTERS}]`,
  ...ITS_VALUES.flatMap((within) => [
    `${SHOWN} > ${within}Literal[raw=/^['"]/][value=${LETTERS}]`,
    `${SHOWN} > ${within}TemplateLiteral > TemplateElement[value.raw=${LETTERS}]`,
  ]),
].map((selector) => ({
  selector,
  message: 'Words that a player reads go through t`…` or say`…`, from @freehold/i18n.',
}));
