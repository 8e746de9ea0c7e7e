import { takeTurn, type Database } from '../store/tables.ts';
import { DAY_MS, ratedGamesIn, ratingOf, type RatedGame, type Result } from './skill.ts';

const ROWS_AT_ONCE = 100;

/** Rates a game, in the transaction that stores its ranking. */
export async function rateGame(transaction: Database, result: Result): Promise<void> {
  await takeTurn(transaction, 'ratings');
  const pasts = new Map<string, RatedGame[]>();
  for (const profile of Object.keys(result.places)) {
    const games = transaction.selectFrom('freehold_ratings').selectAll().where('profile', '=', profile);
    const today = await games
      .where('at', '>', result.at - DAY_MS)
      .orderBy('number')
      .execute();
    pasts.set(profile, today.length > 0 ? today : await games.orderBy('number', 'desc').limit(1).execute());
  }
  await keep(
    transaction,
    ratedGamesIn(result, (profile) => pasts.get(profile) ?? []),
  );
}

/** Works out what some results lead to, from nothing, in the order in which they came. */
export function ratedGamesFrom(results: readonly Result[]): RatedGame[] {
  const pasts = new Map<string, RatedGame[]>();
  const pastOf = (profile: string): RatedGame[] =>
    pasts.get(profile) ?? pasts.set(profile, []).get(profile) ?? [];
  for (const result of results.toSorted((a, b) => a.at - b.at || (a.room < b.room ? -1 : 1)))
    for (const game of ratedGamesIn(result, pastOf)) pastOf(game.profile).push(game);
  return [...pasts.values()].flat();
}

/** Puts some rated games in place of all that are stored, in a transaction that has the turn. */
export async function replaceRatings(transaction: Database, games: readonly RatedGame[]): Promise<void> {
  await transaction.deleteFrom('freehold_ratings').execute();
  await transaction.updateTable('freehold_profiles').set({ rating: ratingOf(), rated_games: 0 }).execute();
  await keep(transaction, games);
}

async function keep(transaction: Database, games: readonly RatedGame[]): Promise<void> {
  for (let from = 0; from < games.length; from += ROWS_AT_ONCE)
    await transaction
      .insertInto('freehold_ratings')
      .values(games.slice(from, from + ROWS_AT_ONCE))
      .execute();
  for (const [profile, last] of new Map(games.map((game) => [game.profile, game]))) {
    await transaction
      .updateTable('freehold_profiles')
      .set({ rating: ratingOf(last), rated_games: last.number })
      .where('id', '=', profile)
      .execute();
  }
}
