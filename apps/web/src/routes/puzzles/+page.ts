import { redirect } from '@sveltejs/kit';
import { linkTo } from '$lib/kit/address.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = () => redirect(307, linkTo('/puzzles/daily'));
