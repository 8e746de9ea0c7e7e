/** The folders of the web app's `lib`, from the bottom up. Each may import only those before it. */
const LAYERS = ['kit', 'files', 'table', 'screens'];
const LIB = 'apps/web/src/lib';

/** `$lib` is not resolved, so a folder goes by two names. */
const folder = (name) => `^(?:${LIB}|\\$lib)/${name}/`;
const rule = (name, from, to) => ({ name: `web-${name}`, severity: 'error', from, to });

/** Rules for dependency-cruiser. */
export const WEB_LAYERS = [
  ...LAYERS.map((layer, height) =>
    rule(
      `${layer}-imports-only-downwards`,
      { path: folder(layer) },
      { path: '^(?:apps/web/|\\$lib/)', pathNot: LAYERS.slice(0, height + 1).map(folder) },
    ),
  ),
  rule(
    'screens-stand-apart',
    { path: folder('screens/([^/]+)') },
    { path: folder('screens'), pathNot: folder('screens/$1') },
  ),
  // A circle can lie only within one folder, and is seen only if the imports there are resolved.
  rule(
    'folders-import-themselves-by-relative-paths',
    { path: folder('(kit|files|table|screens)') },
    { path: '^\\$lib/$1/' },
  ),
  rule('has-no-circles', { path: '^apps/web/' }, { circular: true }),
];
