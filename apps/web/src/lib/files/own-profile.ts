import { OwnProfile } from '@freehold/table/remote';
import { store, storedFields } from '$lib/kit/storage.ts';

const KEY = 'freehold:profile';

/** This browser's profile on the server that it was sent from. A page that the server draws finds none. */
export const OWN_PROFILE = new OwnProfile(globalThis.location?.origin ?? '', {
  read: () => storedFields(KEY),
  write: (fields) => store(KEY, JSON.stringify(fields)),
});
