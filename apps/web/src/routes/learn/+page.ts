import { readLearner } from '$lib/screens/learn/standing.ts';
import type { PageLoad } from './$types';

/** The progress is read before the browser draws the page, so that no tile moves under a finger. */
export const load: PageLoad = readLearner;
