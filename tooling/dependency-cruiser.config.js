import { TERMINAL_LAYERS } from './terminal-layers.js';
import { WEB_LAYERS } from './web-layers.js';

/** The packages from the bottom up. Each may import only those before it. */
const LAYERS = [
  'i18n',
  'engine',
  'formats',
  'languages',
  'diagram',
  'odds',
  'bots',
  'analysis',
  'protocol',
  'narration',
  'table',
  'replay',
  'views',
  'learning',
  'server',
  'library',
];
const PORTABLE = `^packages/(${LAYERS.slice(0, LAYERS.indexOf('server')).join('|')})/src/`;
const TESTS = '\\.test\\.tsx?$';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.map((layer, height) =>
      rule(
        `${layer}-imports-only-downwards`,
        { path: `^packages/${layer}/` },
        { path: '^(apps|packages)/', pathNot: `^packages/(${LAYERS.slice(0, height + 1).join('|')})/` },
      ),
    ),
    rule('apps-stand-apart', { path: '^apps/(?!cli/)([^/]+)/' }, { path: '^apps/', pathNot: '^apps/$1/' }),
    ...TERMINAL_LAYERS,
    ...WEB_LAYERS,
    rule('portable-code-needs-no-node', { path: PORTABLE, pathNot: TESTS }, { dependencyTypes: ['core'] }),
    rule(
      'packages-are-imported-by-name',
      { path: '^(apps|packages)/([^/]+)/' },
      { path: '^packages/', pathNot: '^$1/$2/', dependencyTypes: ['local'] },
    ),
    rule(
      'the-product-needs-no-test-code',
      { path: '^(apps|packages)/[^/]+/src/', pathNot: [TESTS, '/testing/'] },
      { path: ['^(e2e|bench|tooling)/', TESTS, '/testing/'] },
    ),
    rule(
      'no-cycles',
      {},
      {
        circular: true,
        viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] },
        pathNot: '\\.svelte$',
      },
    ),
    rule('imports-resolve', {}, { couldNotResolve: true, pathNot: ['^(\\./)?\\$', '^virtual:', '\\?'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.svelte-kit' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
