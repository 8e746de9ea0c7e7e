/** Games run in the browser, so pages are drawn there too. */
export const ssr = false;
