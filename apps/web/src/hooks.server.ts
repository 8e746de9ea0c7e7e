import type { Handle } from '@sveltejs/kit';

/** SvelteKit lists a page's scripts in a `Link` header, which outgrows a proxy's 4 kB. They go in the page instead. */
export const handle: Handle = ({ event, resolve }) => {
  let links = '';
  return resolve(event, {
    preload({ type, path }) {
      if (type === 'js') links += `<link rel="modulepreload" href="${path}">`;
      return false;
    },
    transformPageChunk: ({ html }) => html.replace('</head>', () => `${links}</head>`),
  });
};
