import { t } from '@freehold/i18n';
import { describeWhen } from '@freehold/narration';
import {
  formatRoomLink,
  type Lobby,
  type ProfileCard,
  type ProfilePage,
  type RoomCard,
} from '@freehold/protocol';
import {
  describeCard,
  describeNoRatings,
  describeOpenings,
  describePlace,
  describeRatedGames,
  describeRatings,
  describeSitter,
  formatChange,
  mayJoin,
  sectionsOf,
} from '@freehold/views';
import { wrapped } from '../../kit/text/block.ts';
import {
  clipped,
  fitted,
  joined,
  line,
  muted,
  strong,
  styled,
  type Line,
  type Text,
} from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawName } from '../seats.ts';

/** The names in a room's seats. */
function drawSitters({ seats }: RoomCard): Line {
  const names = seats.flatMap((sitter, seat) => {
    const kind = describeSitter(sitter);
    return sitter.name === null ? [] : [line(drawName(sitter.name, seat), kind && muted(` (${kind})`))];
  });
  return joined(names, ', ');
}

/** A listed room in one row: how it stands, and who is in it. */
export function drawCard(card: RoomCard): Line {
  const openings = styled(describeOpenings(card), mayJoin(card) ? STYLES.accent : STYLES.muted);
  return line(fitted(openings, 17), drawSitters(card));
}

/** A server's lobby, with the link of each room. */
export function drawLobby(lobby: Lobby, origin: string, width: number): Text[] {
  return sectionsOf(lobby).flatMap(({ title, rooms, empty }, place) => [
    ...(place > 0 ? [''] : []),
    strong(title),
    ...(rooms.length === 0 ? wrapped(muted(empty), width) : []),
    ...rooms.flatMap((card) => [
      ...wrapped(drawCard(card), width, 14),
      ...wrapped(muted(describeCard(card).join(' · ')), width - 2).map((row) => line('  ', row)),
      `  ${formatRoomLink({ origin, room: card.room })}`,
    ]),
  ]);
}

/** A profile's rating, and its games. */
export function drawProfile(page: ProfilePage, width: number): Text[] {
  const games = page.games.map((game) => {
    const change =
      game.change === null
        ? ''
        : styled(formatChange(game.change), game.change < 0 ? STYLES.bad : STYLES.good);
    const when = muted(describeWhen(game.at, Date.now()));
    return clipped(
      line(fitted(describePlace(game), 14), fitted(change, 6), fitted(when, 16), drawSitters(game)),
      width,
    );
  });
  return [
    ...wrapped(
      line(
        strong(page.name),
        '  ',
        styled(String(page.rating), STYLES.accent),
        '  ',
        muted(describeRatedGames(page)),
      ),
      width,
    ),
    '',
    ...(games.length > 0 ? games : [muted(t`No games yet.`)]),
  ];
}

/** A server's table of ratings. */
export function drawRatings(profiles: readonly ProfileCard[], width: number): Text[] {
  const names = Math.min(width - 22, 42);
  const row = (place: Text, name: Text, rating: Text, games: Text): Line =>
    line(
      fitted(place, 3, 'right'),
      '  ',
      fitted(name, names),
      fitted(rating, 8, 'right'),
      fitted(games, 8, 'right'),
    );
  const rows = profiles.map(({ name, rating, ratedGames }, place) =>
    row(muted(String(place + 1)), name, strong(String(rating)), String(ratedGames)),
  );
  return [
    ...(rows.length > 0 ? [muted(row('', t`Name`, t`Rating`, t`Games`)), ...rows] : [describeNoRatings()]),
    '',
    ...wrapped(muted(describeRatings()), width),
  ];
}
