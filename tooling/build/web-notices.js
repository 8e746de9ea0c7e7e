// Writes the licences of the fonts, and of the server that sends the pages. Vite writes those of the pages' own code.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/run.js';
import { mitLicenseOf, noticesOf } from './notices.js';

const inApp = (...path) => join(root, 'apps/web', ...path);
const FONTS = 'node_modules/@fontsource-variable';
const fonts = readdirSync(inApp(FONTS)).map((font) => inApp(FONTS, font));

const notices = [
  readFileSync(inApp('.svelte-kit/output/server/third-party-licenses.md'), 'utf8').trim(),
  noticesOf([...fonts, inApp('node_modules/@sveltejs/adapter-node')]),
  // The adapter is published with these already bundled in it.
  '## @polka/url, mrmime, polka, regexparam, sirv, totalist and trouter (MIT)',
  mitLicenseOf('Luke Edwards <luke.edwards05@gmail.com> (https://lukeed.com)'),
];
writeFileSync(join(root, 'dist/web/third-party-licenses.md'), `${notices.join('\n\n')}\n`);
