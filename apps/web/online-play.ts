import type { OnlineServer } from '@freehold/server';
import type { Plugin } from 'vite';

/** In development, the handler that `freehold serve` uses answers under `/api`. It opens its store when first asked. */
export function onlinePlay(): Plugin {
  return {
    name: 'online-play',
    configureServer(vite) {
      let opening: Promise<OnlineServer> | undefined;
      vite.httpServer?.once('close', async () => (await opening?.catch(() => null))?.close());
      vite.middlewares.use('/api', (request, response, fail) => {
        request.url = request.originalUrl;
        opening ??= vite.ssrLoadModule('@freehold/server').then((server) => server.openOnlineServer());
        opening.then(({ handle }) => handle(request, response), fail);
      });
    },
  };
}
