import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-node';
import { IS_STATIC, STATIC_KIT } from './static-site/settings.js';

/** SvelteKit hashes its own inline script, but not those of the page's template. */
const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const inlineScripts = [...template.matchAll(/<script>(.*?)<\/script>/gs)].map(
  ([, code]) => /** @type {const} */ (`sha256-${createHash('sha256').update(code).digest('base64')}`),
);

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ out: '../../dist/web', precompress: true }),
    // One page serves every address when the server is out of reach, so its links must not depend on where it is.
    paths: { relative: false },
    // A page's styles come with it, so that it is painted after one round trip.
    inlineStyleThreshold: Infinity,
    serviceWorker: { register: false, files: (file) => !file.startsWith('link-picture') },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', ...inlineScripts],
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:', 'blob:'],
        'font-src': ['self', 'data:'],
        'worker-src': ['self', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
        'frame-ancestors': ['none'],
      },
    },
    ...(IS_STATIC && STATIC_KIT),
  },
};
