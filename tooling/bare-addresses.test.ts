import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { expect, test } from 'vitest';
import { BARE_ADDRESSES } from './bare-addresses.js';

const config = [...svelte.configs.base, { rules: { 'no-restricted-syntax': ['error', ...BARE_ADDRESSES] } }];
const faultsIn = (code) => new Linter().verify(code, config, 'Page.svelte').map(({ ruleId }) => ruleId);

test.each([
  '<a href="/">.</a>',
  '<a href="/play/{id}">.</a>',
  "<Button href={done ? linkTo('/learn') : '/progress'} />",
  "<script>const item = { href: '/' };</script>",
  "<script>goto('/');</script>",
  '<script>goto(`/?step=${step}`);</script>',
  '<script>const shared = `${origin}/boards#${fragment}`;</script>',
  "<script>import { resolve } from '$app/paths';</script>",
  '<script>const query = location.search;</script>',
  "<script>page.url.searchParams.get('theme');</script>",
])('the linter refuses %s', (code) => {
  expect(faultsIn(code)).toEqual(['no-restricted-syntax']);
});

test.each([
  "<a href={linkTo('/')}>.</a>",
  '<script>goto(linkTo(`/play/${id}`));</script>',
  "<script>addressOf(page.url).searchParams.get('theme');</script>",
  "<script>const key = '/';</script>",
])('the linter allows %s', (code) => {
  expect(faultsIn(code)).toEqual([]);
});
