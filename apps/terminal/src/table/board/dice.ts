import type { Roll } from '@freehold/engine';
import { beside } from '../../kit/text/block.ts';
import { hasTints, type Display } from '../../kit/text/display.ts';
import { joined, line, styled, type Line } from '../../kit/text/line.ts';
import { onColor } from '../../kit/text/style.ts';

const IVORY = '#e8e4d8';

/** The pips of each face, as three rows of three places. */
const FACES = ['    ●    ', '●       ●', '●   ●   ●', '● ●   ● ●', '● ● ● ● ●', '● ●● ●● ●'];

/** A roll in one row. */
export function drawSmallDice(roll: Roll, display: Display): Line {
  const die = (face: number): Line =>
    hasTints(display) ? styled(` ${face} `, onColor(IVORY)) : line(`[${face}]`);
  return joined(roll.map(die), ' ');
}

/** A roll as dice with pips, five rows high. A face above six is a number. */
export function drawDice(roll: Roll, display: Display): Line[] {
  return beside(
    roll.map((face) => drawDie(face, hasTints(display) && display.unicode)),
    2,
  );
}

function drawDie(face: number, isSolid: boolean): Line[] {
  const pips = FACES[face - 1];
  const rows = [0, 3, 6].map((at) =>
    pips ? ` ${[...pips.slice(at, at + 3)].join(' ')} ` : `${at === 3 ? face : ''}`.padStart(4).padEnd(7),
  );
  if (!isSolid) return ['╭───────╮', ...rows.map((row) => `│${row}│`), '╰───────╯'].map((row) => line(row));
  const edge = (block: string): Line => styled(block.repeat(9), { color: IVORY });
  return [edge('▄'), ...rows.map((row) => styled(` ${row} `, onColor(IVORY))), edge('▀')];
}
