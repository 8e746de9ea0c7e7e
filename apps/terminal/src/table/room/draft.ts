import { matchPlayer } from '@freehold/formats';
import type { RoomAction, RoomView, SeenSeat } from '@freehold/protocol';
import { valueOf, type Keyword, type Listener } from '../keywords/keyword.ts';

/** A keyword of a room, before it is tied to a visit. */
export type Draft = Omit<Keyword<Listener>, 'when' | 'run'> & {
  readonly when?: (room: RoomView) => boolean;
  /** Gives the action to ask for, or the lines to show; a problem is thrown. */
  readonly run: (rest: string) => RoomAction | string[] | Promise<string[]>;
};

/** The seat of a named player; with no name, one's own. */
export function seatNamed({ seats, you }: RoomView, typed: string): SeenSeat {
  const taken = seats.flatMap(({ name }, seat) => (name === null ? [] : { seat, name }));
  return taken.find(({ seat }) => typed === '' && seat === you) ?? taken[valueOf(matchPlayer(typed, taken))];
}
