import { plural, t } from '@freehold/i18n';
import { isEntry } from '@freehold/learning/results';
import { keep } from '$lib/files/journal.ts';
import { itemsIn } from './items-in.ts';
import { told, type Outcome } from './outcome.ts';

/** Merges the progress of some archives with this browser's. */
export async function importProgress(files: readonly File[]): Promise<Outcome[]> {
  const stored = await itemsIn(files);
  const entries = stored.filter(isEntry);
  const [added, unread] = [await keep(entries), stored.length - entries.length];
  return [
    ...(added === null
      ? told(1, 'danger', t`This browser’s storage is full or blocked, and did not take your progress.`)
      : []),
    ...told(added ?? 0, 'good', t`Added to your progress.`),
    ...told(added === 0 ? entries.length : 0, 'info', t`You have all of that progress already.`),
    ...told(
      unread,
      'danger',
      t`Left out ${plural(unread, '# entry', '# entries')} of progress that could not be read.`,
    ),
  ];
}
