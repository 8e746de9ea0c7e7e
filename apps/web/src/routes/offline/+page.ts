import { redirect } from '@sveltejs/kit';

/** With nothing drawn in it, this page can stand for any other. The service worker keeps it for that. */
export const ssr = false;

/** At its own address it has nothing to show. */
export const load = (): never => redirect(307, '/');
