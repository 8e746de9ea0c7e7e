import { counted, meaning, say, t, type Phrase } from '@freehold/i18n';
import type { RoomNotice } from '@freehold/protocol';

/** A clock, as a choice. */
export function describeClock(seconds: number | null): string {
  return seconds === null ? t`No clock` : seconds % 60 === 0 ? t`${seconds / 60} min` : t`${seconds} s`;
}

/** A stretch of time in words: "45 minutes", "2 hours" or "1 hour 30 minutes". */
export function describeMinutes(total: number): string {
  const hours = counted(Math.floor(total / 60), '# hour', '# hours');
  const minutes = counted(total % 60, '# minute', '# minutes');
  if (total < 60) return minutes;
  return total % 60 === 0 ? hours : meaning('hours and minutes')`${hours} ${minutes}`;
}

/** A room's notice, as a sentence; `null` for a kind that a later server knows. `names` gives people their seats. */
export function describeNotice(notice: RoomNotice, names: readonly (string | null)[] = []): Phrase | null {
  const named = (text: string): Phrase => [{ kind: 'player', text, seat: names.indexOf(text) }];
  const who = 'name' in notice ? named(notice.name) : [];
  switch (notice.kind) {
    case 'sat-down':
      return say`${who} took a seat.`;
    case 'removed':
      return say`The host removed ${who}'s seat.`;
    case 'left':
      return say`${who} left.`;
    case 'idle':
      return say`${who} has gone, so the seat is open again.`;
    case 'forfeited':
      return say`${who} has left, and is rated last.`;
    case 'new-link-by-screen':
      return say`A new link for ${who}'s seat was made on the big screen.`;
    case 'muted':
      return say`The host muted ${who}.`;
    case 'unmuted':
      return say`The host let ${who} chat again.`;
    case 'locked':
      return say`The host locked the room.`;
    case 'unlocked':
      return say`The host unlocked the room.`;
    case 'hosting':
      return say`${who} is now the host.`;
    case 'out-of-time':
      return say`${who} ran out of time.`;
    case 'rematch':
      return say`${who} wants a rematch.`;
    case 'stand-in':
      return say`${named(notice.by)} asked for a stand-in for ${who}.`;
    case 'new-link':
      return say`${named(notice.by)} made a new link for ${who}'s seat.`;
    case 'clock':
      return notice.seconds === null
        ? say`The host took the clock away.`
        : say`The host set the clock to ${describeClock(notice.seconds)}.`;
    case 'timer':
      return notice.minutes === null
        ? say`The host took the time limit away.`
        : say`The host set the time left to ${describeMinutes(notice.minutes)}.`;
    case 'offer-lapsed':
      return say`The offer lapsed, so that play can go on.`;
    case 'newer-rules':
      return say`This game's rules or board are newer than your Freehold, which may show them wrongly or stop. Update it, or open the room's link in a browser.`;
  }
  return (notice satisfies never, null);
}
