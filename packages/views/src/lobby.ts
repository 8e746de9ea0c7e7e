import { counted, t } from '@freehold/i18n';
import { describeClock, describeMinutes } from '@freehold/narration';
import { MATCH_TIMES, type Lobby, type RoomCard } from '@freehold/protocol';
import { describeRoom } from './room.ts';

/** Some of a lobby's rooms under a heading. */
export interface LobbySection {
  readonly title: string;
  readonly rooms: readonly RoomCard[];
  /** What stands in their place if there are none. */
  readonly empty: string;
}

/** A lobby's rooms: those still to start, with any that can be joined first, and then the games under way. */
export function sectionsOf({ rooms, playing }: Lobby): LobbySection[] {
  const waiting = rooms.filter(({ phase }) => phase === 'lobby');
  return [
    {
      title: t`Open rooms`,
      rooms: waiting.toSorted((one, other) => Number(mayJoin(other)) - Number(mayJoin(one))),
      empty: t`Nobody is waiting just now. A quick match always finds you a game.`,
    },
    {
      title: playing > 0 ? t`Under way: ${playing}` : t`Under way`,
      rooms: rooms.filter(({ phase }) => phase === 'playing'),
      empty: t`No listed game is being played.`,
    },
  ];
}

/** Whether a listed room has a seat for a newcomer. */
export function mayJoin({ phase, locked, seats }: RoomCard): boolean {
  return phase === 'lobby' && !locked && seats.some(({ name }) => name === null);
}

/** How a listed room stands, in a word or two. */
export function describeOpenings({ phase, locked, seats }: RoomCard): string {
  const open = seats.filter(({ name }) => name === null).length;
  if (phase !== 'lobby') return t`Watch`;
  if (locked) return t`Locked`;
  return open > 0 ? counted(open, '# seat open', '# seats open') : t`Full`;
}

/** What a listed room plays, in a few words for each thing. */
export function describeCard(card: RoomCard): string[] {
  return [...(card.match ? [t`Quick match`] : []), ...describeRoom(card)];
}

/** What a seat in a list is, if not a person's. */
export function describeSitter({ bot, program }: RoomCard['seats'][number]): string | null {
  return bot ? t`computer` : program ? t`program` : null;
}

/** How a quick match is played. */
export function describeMatch(): string {
  const { clock, minutes } = MATCH_TIMES;
  return t`Classic rules, ${describeClock(clock)} a decision, and ${describeMinutes(minutes)} to play. It is rated between profiles.`;
}
