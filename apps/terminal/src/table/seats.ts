import type { GameState, Seat } from '@freehold/engine';
import { line, styled, type Line } from '../kit/text/line.ts';
import { onColor } from '../kit/text/style.ts';

/** Middle tones that read on any background. The hues run in the web app's order. */
const SEAT_COLORS = ['#e5534b', '#4a7df0', '#c2850c', '#ad62ea', '#1b9fae', '#db54a8', '#4f9e2c', '#8a8f98'];
const SPARE_MARKS = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

type WithPlayers = { readonly players: readonly Pick<GameState['players'][number], 'name'>[] };

/** A player's colour. */
export function colorOf(seat: Seat): string {
  return SEAT_COLORS[seat % SEAT_COLORS.length];
}

const knownMarks = new WeakMap<object, string[]>();

/** The one letter that stands for a player, so that colour is never the only sign: their initial, if it is free. */
export function markOf({ players }: WithPlayers, seat: Seat): string {
  let marks = knownMarks.get(players);
  if (!marks) knownMarks.set(players, (marks = marksFor(players.map((player) => player.name))));
  return marks[seat];
}

function marksFor(names: readonly string[]): string[] {
  const letters = names.map((name) =>
    name
      .normalize('NFD')
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, ''),
  );
  const isNumbered = (own: string): boolean =>
    /\d$/.test(own) && letters.filter((other) => other[0] === own[0]).length > 1;
  const marks = letters.map((own, seat) =>
    isNumbered(own) || letters.findIndex((other) => other[0] === own[0]) !== seat ? '' : own[0],
  );
  for (const [seat, own] of letters.entries()) {
    const wanted = [...(/\d$/.exec(own) ?? []), ...own, ...SPARE_MARKS.slice(seat), ...SPARE_MARKS];
    marks[seat] ||= wanted.find((mark) => !marks.includes(mark)) ?? '?';
  }
  return marks;
}

/** A player's piece: their mark on their colour, one cell wide or three. */
export function pieceOf(state: WithPlayers, seat: Seat, isWide = false): Line {
  const mark = markOf(state, seat);
  return styled(isWide ? ` ${mark} ` : mark, onColor(colorOf(seat)));
}

/** A name in its seat's colour. */
export function drawName(name: string, seat: Seat): Line {
  return styled(name, { color: colorOf(seat), bold: true });
}

/** A player's name in their colour. */
export function nameOf({ players }: WithPlayers, seat: Seat): Line {
  return drawName(players[seat].name, seat);
}

/** A player's piece and name. */
export function badgeOf(state: WithPlayers, seat: Seat): Line {
  return line(pieceOf(state, seat), ' ', nameOf(state, seat));
}
