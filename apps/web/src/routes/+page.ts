import { readSaves } from '$lib/screens/home/read-saves.ts';
import type { PageLoad } from './$types';

/** The saves are read before the page is drawn, so that no button moves under a finger. */
export const load: PageLoad = readSaves;
