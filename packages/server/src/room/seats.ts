import { PIECES, RULE_SETS, rulesFor, type Seat } from '@freehold/engine';
import { checkName, cleanName, LIMITS } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import { nextSeat } from '@freehold/table';
import { EXPERT_BOUNDS } from '../limits.ts';
import type { Occupant, Seats, Setup } from './events.ts';
import { boardOf } from './state.ts';

/** Someone who asks for a seat, with the key of the token that is to hold it and the id of any profile. */
export interface Newcomer extends Pick<Occupant, 'name' | 'profile' | 'program'> {
  readonly piece?: string;
  readonly key: string;
}

/** Some seats with one of them, which may be one past the last, open or a computer player's. */
export function withSeat(setup: Setup, seats: Seats, seat: Seat, bot: string | null): Seats {
  const { rules } = setup;
  if (bot === 'expert' || bot === 'master') checkOddsAreQuick(setup);
  const { maxPlayers } = RULE_SETS[rules];
  if (seat >= maxPlayers) throw new RoomError('room-full', `The ${rules} game seats ${maxPlayers} at most.`);
  const computer = bot === null ? null : { ...(seats[seat] ?? nextSeat(occupantsOf(seats))), bot, key: null };
  return seats.toSpliced(seat, 1, computer);
}

/**
 * Some seats with a person in one. People choose first: a computer player gives up its name or its piece to one.
 * Someone who cannot be asked again `yields`: they get a number after a name that is taken, and any free piece.
 */
export function withGuest(seats: Seats, seat: Seat, guest: Newcomer, yields = false): Seats {
  const people = occupantsOf(seats).filter(({ bot }) => bot === null);
  const names = people.map((person) => person.name);
  const flaw = checkName(cleanName(guest.name));
  if (flaw) throw new RoomError('bad-request', flaw.message);
  const name = yields || guest.profile ? freeName(cleanName(guest.name), names) : cleanName(guest.name);
  const clash = checkName(name, names);
  if (clash) throw new RoomError('taken', clash.message);
  const isTaken = people.length < PIECES.length && people.some(({ piece }) => piece === guest.piece);
  if (isTaken && !yields) throw new RoomError('taken', t`Someone has that piece. Choose another.`);
  const piece = (!isTaken && guest.piece) || nextSeat(occupantsOf(seats)).piece;
  const { key, profile, program } = guest;
  const seated = seats.with(seat, { name, piece, bot: null, key, profile, program });
  for (const [place, other] of seated.entries()) {
    if (!other?.bot) continue;
    const spare = nextSeat(occupantsOf(seated));
    if (checkName(other.name, [name])) seated[place] = { ...other, name: spare.name };
    if (other.piece === piece) seated[place] = { ...(seated[place] as Occupant), piece: spare.piece };
  }
  return seated;
}

function freeName(wanted: string, taken: readonly string[]): string {
  const stem = cleanName([...wanted].slice(0, LIMITS.playerName - 3).join(''));
  const choices = [wanted, ...taken.map((_, place) => `${stem} ${place + 2}`)];
  return choices.find((name) => !checkName(name, taken)) ?? wanted;
}

function checkOddsAreQuick(setup: Setup): void {
  const { squares, decks } = boardOf(setup);
  const { dice, sides } = rulesFor(setup.rules, setup.options);
  const most = EXPERT_BOUNDS;
  const cards = Math.max(decks.chance.length, decks.chest.length);
  if (squares.length <= most.squares && cards <= most.cardsInDeck && sides ** dice <= most.throws) return;
  throw new RoomError(
    'too-costly',
    t`Online, this computer player plays with at most ${most.squares} squares, ${most.cardsInDeck} cards in a deck and dice that fall ${most.throws} ways. Seat another.`,
  );
}

function occupantsOf(seats: Seats): Occupant[] {
  return seats.filter((occupant) => occupant !== null);
}
