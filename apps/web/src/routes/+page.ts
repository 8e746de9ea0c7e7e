import { browser } from '$app/environment';
import { readSaves } from '$lib/screens/home/read-saves.ts';
import type { PageLoad } from './$types';

/** The saves are read before the browser draws the page, so that no button moves under a finger. The server has none. */
export const load: PageLoad = () => (browser ? readSaves() : { saves: [], storageFailure: null });
