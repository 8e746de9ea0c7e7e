import { ratedGamesFrom, replaceRatings } from '../profiles/ratings.ts';
import type { Result } from '../profiles/skill.ts';
import type { Store } from '../store/store.ts';
import { takeTurn } from '../store/tables.ts';
import { journalOf } from './journals.ts';

/** Works every rating out again from the games' streams, while games go on ending. Gives how many games counted. */
export async function rebuildRatings(store: Store): Promise<number> {
  const results = new Map<string, Result>();
  const firstRows = store.database.selectFrom('events').select('game').where('sequence', '=', 1);
  const matches = await firstRows.where('body', 'like', '%"audience":"match"%').execute();
  /** The rooms that were read after they were seen to be rated. */
  const settled = new Set<string>();
  let unread = matches.map(({ game }) => game);
  for (;;) {
    for (const id of unread) {
      const ranked = (await journalOf(store, id)).state.game?.ranked;
      if (ranked) results.set(id, { room: id, ...ranked });
    }
    // Servers wait for the transaction, so the slow work is done before it.
    const games = ratedGamesFrom([...results.values()]);
    unread = await store.database.transaction().execute(async (transaction) => {
      await takeTurn(transaction, 'ratings');
      const rated = await transaction.selectFrom('freehold_ratings').select('room').distinct().execute();
      const missed = rated.map(({ room }) => room).filter((room) => !results.has(room) && !settled.has(room));
      if (missed.length === 0) await replaceRatings(transaction, games);
      return missed;
    });
    if (unread.length === 0) return new Set(games.map(({ room }) => room)).size;
    for (const id of unread) settled.add(id);
  }
}
