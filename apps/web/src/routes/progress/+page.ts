import { readLearner } from '$lib/screens/learn/standing.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = readLearner;
