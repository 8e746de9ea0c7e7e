import { t } from '@freehold/i18n';
import type { Component } from 'svelte';
import type { IconName } from '$lib/kit/icons.ts';
import Inspector from './Inspector.svelte';
import SearchableLog from './SearchableLog.svelte';
import type { Study } from './study.svelte.ts';

/** Fills a box that has a height. It is mounted when it is first shown, and kept from then on. */
type Content = Component<{ study: Study }>;

/** A tab beside the replay's board. */
export interface ReplayPanel {
  /** Opens it from an address, as `panel=NAME`. */
  readonly name: string;
  readonly label: string;
  readonly icon: IconName;
  /** It is left out of games without money. */
  readonly needsMoney?: boolean;
  readonly load: () => Content | Promise<Content>;
}

/** The tabs of the replay screen, the log first. */
export const REPLAY_PANELS: readonly ReplayPanel[] = [
  { name: 'log', label: t`Log`, icon: 'list', load: () => SearchableLog },
  { name: 'inspect', label: t`Inspect`, icon: 'search', load: () => Inspector },
  {
    name: 'review',
    label: t`Review`,
    icon: 'graph',
    needsMoney: true,
    load: async () => (await import('./review/Review.svelte')).default,
  },
];
