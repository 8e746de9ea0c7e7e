import { bestLanguage, languageInCookie } from '@freehold/i18n';
import type { Copy } from './copies.ts';

const PRELOAD = /\s*<link href="([^"]+\.js)" rel="modulepreload">/g;

/** The static site has no server to choose a language's scripts, so its one page is made to choose them itself. */
export function choosingPage(html: string, copies: readonly Copy[]): string {
  const paths = [...html.matchAll(PRELOAD)].map(([, path]) => path);
  const english = JSON.stringify(paths);
  const lists = [`"en": ${english}`, ...copies.map(({ code, renamed }) => `"${code}": ${renamed(english)}`)];
  const choosing = `
    const lists = {${lists.join(',\n')}};
    const wanted = [(${languageInCookie})(document.cookie) ?? '', ...navigator.languages];
    const scripts = lists[(document.documentElement.lang = (${bestLanguage})(wanted, Object.keys(lists)))];
    for (const href of scripts)
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  `;
  return html
    .replace(PRELOAD, '')
    .replace(/import\("([^"]+)"\)/g, (_, path) => `import(scripts[${paths.indexOf(path)}])`)
    .replace('Promise.all([', (start) => choosing + start);
}
