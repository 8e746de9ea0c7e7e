import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { BARE_ADDRESSES } from './bare-addresses.js';
import { STRAY_WORDS } from './stray-words.js';

const BARE_DEFAULT = {
  selector: 'SwitchCase[test=null]:not(:has(TSSatisfiesExpression))',
  message:
    'A default hides a new case from the compiler. List the cases, or say with `satisfies` what is left.',
};

export default defineConfig(
  globalIgnores([
    '**/dist/',
    'dist-static/',
    '**/.svelte-kit/',
    '**/.turbo/',
    '**/coverage/',
    '**/compiled.generated.ts',
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', BARE_DEFAULT],
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // The app has `linkTo` in the place of `resolve`, and a rule of its own for it.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // svelte-check knows the names that TypeScript declares, and this rule does not.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{apps/{web,terminal},packages/{formats,narration,table,replay,views,learning}}/src/**'],
    ignores: [
      '**/*.test.{ts,tsx}',
      // Its words are positions and commands in the notation.
      'packages/learning/src/puzzles/puzzles.generated.ts',
      // Their English is in the JSON Schemas, or is data: what a board's squares and cards are called.
      'packages/formats/src/**/{*-file-shape,board-shape,file-keys,options,schemas,defaults,squares}.ts',
    ],
    rules: { 'no-restricted-syntax': ['error', BARE_DEFAULT, ...STRAY_WORDS] },
  },
  {
    files: ['apps/web/src/{lib,routes}/**'],
    ignores: [
      '**/*.test.ts',
      'apps/web/src/lib/kit/address.ts',
      // The static site has none of these.
      'apps/web/src/{routes/{offline,online,room},lib/screens/{online,room}}/**',
    ],
    rules: { 'no-restricted-syntax': ['error', BARE_DEFAULT, ...STRAY_WORDS, ...BARE_ADDRESSES] },
  },
  {
    files: ['**/*.{ts,tsx,svelte}'],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
);
