import type { Store } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

/** A name or a line that somebody has reported. */
export type Report = Tables['freehold_reports'];

/** Every report that has not been dismissed, the latest first. */
export function listReports({ database }: Store): Promise<Report[]> {
  return database.selectFrom('freehold_reports').selectAll().orderBy('at', 'desc').orderBy('id').execute();
}

/** Deletes a report. Says whether there was one. */
export async function dismissReport({ database }: Store, id: string): Promise<boolean> {
  const result = await database.deleteFrom('freehold_reports').where('id', '=', id).executeTakeFirst();
  return result.numDeletedRows > 0;
}

/** Has every process refuse a profile and hide its page, or take it back. Gives its name, if there is such a profile. */
export async function barProfile({ database }: Store, id: string, barred: boolean): Promise<string | null> {
  await database
    .updateTable('freehold_profiles')
    .set({ barred: Number(barred) })
    .where('id', '=', id)
    .execute();
  const profile = await database
    .selectFrom('freehold_profiles')
    .select('name')
    .where('id', '=', id)
    .executeTakeFirst();
  return profile?.name ?? null;
}
