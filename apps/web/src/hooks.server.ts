import { locale } from '@freehold/i18n';
import type { Handle, RequestEvent } from '@sveltejs/kit';
import { dev } from '$app/environment';

interface DrawnPage extends ResponseInit {
  readonly html: string;
}

/**
 * No page is drawn for its visitor, its game or its room, so each route is drawn once in a language: bare, and with a query.
 * That happens here rather than in the build, whose pages would be sent with neither their headers nor their host's name.
 */
const drawn = new Map<string, DrawnPage>();

export const handle: Handle = async ({ event, resolve }) => {
  const { route, url, request, isDataRequest } = event;
  if (isDataRequest || !['GET', 'HEAD'].includes(request.method)) return resolve(event);
  const key = `${locale()} ${route.id} ${url.search !== ''}`;
  const page = drawn.get(key) ?? (await draw({ event, resolve }));
  if (page.status === 200 && !dev) drawn.set(key, page);
  return send(page, event);
};

/** SvelteKit lists a page's scripts in a `Link` header, which outgrows a proxy's 4 kB. They go in the page instead. */
async function draw({ event, resolve }: Parameters<Handle>[0]): Promise<DrawnPage> {
  let links = '';
  const response = await resolve(event, {
    preload({ type, path }) {
      if (type === 'js') links += `<link rel="modulepreload" href="${path}">`;
      return false;
    },
  });
  const html = (await response.text()).replace('</head>', () => `${links}</head>`);
  return { html, status: response.status, headers: response.headers };
}

/** Chat apps need the whole address of a link's picture. Only a proxy can know that the page was asked for by HTTPS. */
function send({ html, ...page }: DrawnPage, { url, request }: RequestEvent): Response {
  const scheme = request.headers.get('x-forwarded-proto')?.startsWith('https') ? 'https' : 'http';
  const body = new Blob([html.replace('%origin%', () => `${scheme}://${url.host.replaceAll('"', '%22')}`)]);
  const headers = new Headers(page.headers);
  headers.delete('content-length');
  for (const name of ['accept-encoding', 'accept-language', 'cookie']) headers.append('vary', name);
  if (!request.headers.get('accept-encoding')?.includes('gzip'))
    return new Response(body, { ...page, headers });
  headers.set('content-encoding', 'gzip');
  return new Response(body.stream().pipeThrough(new CompressionStream('gzip')), { ...page, headers });
}
