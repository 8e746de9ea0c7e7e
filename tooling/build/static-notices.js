// Adds the licences of the fonts to those of the static site's code, which Vite writes.
import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/run.js';
import { noticesOf } from './notices.js';

const FONTS = join(root, 'apps/web/node_modules/@fontsource-variable');
const notices = noticesOf(readdirSync(FONTS).map((font) => join(FONTS, font)));
appendFileSync(join(root, 'dist-static/third-party-licenses.md'), `\n${notices}\n`);
