import type { ClientInit, HandleClientError } from '@sveltejs/kit';
import { shieldAddress } from '$lib/kit/address.ts';

export const init: ClientInit = shieldAddress;

/** A mistyped address is no fault of the app's, so only other errors go to the console. */
export const handleError: HandleClientError = ({ error, status }) => {
  if (status !== 404) console.error(error);
};
