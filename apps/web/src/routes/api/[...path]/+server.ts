import { createOnlineServer, fetchHandler, openStore } from '@freehold/server';
import type { RequestHandler } from '@sveltejs/kit';

export const prerender = false;

let opening: Promise<ReturnType<typeof fetchHandler>> | undefined;

/** Passes every route of the API to the server package, which opens its store at the first request. */
export const fallback: RequestHandler = async ({ request, getClientAddress }) => {
  const peer = getClientAddress();
  opening ??= openStore().then((store) => fetchHandler(createOnlineServer(store).api));
  return (await opening)(request, peer);
};
