import { Preference } from '$lib/kit/preference.svelte.ts';
import { store, storedText } from '$lib/kit/storage.ts';

const KEY = 'freehold:tips-seen';

const setting = new Preference('tips', ['on', 'off']);
let seen: readonly string[] = $state.raw(storedText(KEY)?.split(' ') ?? []);

function remember(kinds: readonly string[]): void {
  seen = kinds;
  store(KEY, kinds.join(' '));
}

/** Whether this browser explains new kinds of decision, and which it has explained. */
export const tips = {
  get areOn(): boolean {
    return setting.value === 'on';
  },

  set areOn(areOn: boolean) {
    setting.value = areOn ? 'on' : 'off';
    if (areOn) remember([]);
  },

  get seen(): readonly string[] {
    return seen;
  },

  see(kind: string): void {
    if (!seen.includes(kind)) remember([...seen, kind]);
  },
};
