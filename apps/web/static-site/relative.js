// The page and the manifest name their files from the root of the host. These name them from their own folder.
import { createHash } from 'node:crypto';

/** @type {(html: string) => string[]} */
const scriptHashes = (html) =>
  [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) =>
    createHash('sha256').update(code).digest('base64'),
  );

/**
 * A changed page, with the hashes of its scripts in the content security policy brought up to date.
 * @type {(html: string, changed: string) => string}
 */
export function withScriptsRehashed(html, changed) {
  const hashes = scriptHashes(changed);
  return scriptHashes(html).reduce((text, old, place) => text.replace(old, hashes[place]), changed);
}

/**
 * SvelteKit writes a hash router's page with absolute paths, whatever `paths.relative` says.
 * @type {(html: string) => string}
 */
export function relativePage(html) {
  return withScriptsRehashed(html, html.replace(/(href="|import\(")\/|(content=")%origin%\//g, '$1$2./'));
}

/**
 * With no `id`, an installed app goes by where it starts, so that copies in two folders are two apps.
 * @type {(json: string) => string}
 */
export function relativeManifest(json) {
  const manifest = JSON.parse(json, (key, value) => {
    if (key === 'src' || key === 'start_url') return `.${value}`;
    if (key === 'url') return `./#${value}`;
    return key === 'id' ? undefined : value;
  });
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
