import type { GameRecord } from '@freehold/engine';
import type { Lesson } from '@freehold/formats';
import { goto } from '$app/navigation';
import { linkTo } from '$lib/kit/address.ts';
import { store, storedText } from '$lib/kit/storage.ts';

/** A lesson from a file. */
export interface OwnLesson {
  readonly lesson: Lesson;
  readonly record: GameRecord;
}

const KEY = 'freehold:lesson';

let latest: OwnLesson | null = null;

/** Goes to a lesson from a file. The tab keeps it, so that a reload finds it again. */
export function goToLesson(own: OwnLesson): Promise<void> {
  latest = own;
  store(KEY, JSON.stringify(own), 'sessionStorage');
  return goto(linkTo('/learn/file'));
}

/** The lesson that was last opened from a file in this tab; `null` if there is none. */
export function ownLesson(): OwnLesson | null {
  return latest ?? JSON.parse(storedText(KEY, 'sessionStorage') ?? 'null');
}
