// Finds English that a player would read, and that does not go through the catalogue.

/** A capitalised word at the start, or two words running. Names of keys are neither. */
const PROSE = String.raw`/^(?!(Enter|Escape|Tab|Shift|Home|End|Space)$)[A-Z][a-z]+([ .,:?!…]|$)|[a-z]{2}[,:]? [a-z]{2}/`;
const LETTERS = '/[A-Za-z]{2}/';
const READ = '/^(label|help|hint|title|question|placeholder|alt|aria-label|aria-valuetext|disabledBecause)$/';

const EXEMPT = [
  'ImportDeclaration *',
  'TSLiteralType *',
  'TaggedTemplateExpression > TemplateLiteral > *',
  'CallExpression[callee.name=/^(plural|counted|querySelector|MediaQuery)$/] > *',
  'CallExpression[callee.property.name=/^(querySelector|querySelectorAll|closest|matches)$/] > *',
  'NewExpression[callee.name=/^(Error|RangeError|TypeError|MediaQuery)$/] *',
  'SvelteAttribute[key.name="class"] *',
].join(', ');

/** Entries for ESLint's `no-restricted-syntax`. */
export const STRAY_WORDS = [
  `Literal[value=${PROSE}]:not(${EXEMPT})`,
  `TemplateElement[value.raw=${PROSE}]:not(${EXEMPT})`,
  `Property[key.name=${READ}] > Literal.value[value=${LETTERS}]`,
  `JSXAttribute[name.name=${READ}] > Literal[value=${LETTERS}]`,
  `SvelteAttribute[key.name=${READ}] > SvelteLiteral[value=${LETTERS}]`,
  `:not(SvelteStyleElement, SvelteElement[name.name=/^(code|kbd)$/]) > SvelteText[value=${LETTERS}]`,
].map((selector) => ({
  selector,
  message: 'Words that a player reads go through t`…` or say`…`, from @freehold/i18n.',
}));
