// How the build of the static site differs from that of the served app.
import adapter from '@sveltejs/adapter-static';

/** Whether this is the static site's build. */
export const IS_STATIC = process.env.FREEHOLD_BUILDING === 'static';

/** Apart from the served app's generated files, so that the two can be built at once. */
const GENERATED = '.svelte-kit/static-site';

export const ROUTES = `${GENERATED}/routes`;
export const SITE = '../../dist-static';

/** @type {import('@sveltejs/kit').KitConfig} */
export const STATIC_KIT = {
  adapter: adapter({ pages: SITE }),
  outDir: GENERATED,
  // No file has this name: the served app's hooks are for a running server.
  files: { routes: ROUTES, hooks: { server: `${GENERATED}/no-hooks` } },
  router: { type: 'hash' },
  paths: { relative: true },
  inlineStyleThreshold: 0,
};
