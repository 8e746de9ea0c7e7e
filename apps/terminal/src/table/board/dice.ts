import type { FactOf } from '@freehold/engine';
import { describeSpeedFace } from '@freehold/narration';
import { beside } from '../../kit/text/block.ts';
import { hasTints, type Display } from '../../kit/text/display.ts';
import { fitted, joined, line, styled, unstyled, type Line } from '../../kit/text/line.ts';
import { onColor } from '../../kit/text/style.ts';

const [IVORY, RED] = ['#e8e4d8', '#b8352a'];

/** The pips of each face, as three rows of three places. */
const FACES = ['    ●    ', '●       ●', '●   ●   ●', '● ●   ● ●', '● ● ● ● ●', '● ●● ●● ●'];

type Rolled = Pick<FactOf<'rolled'>, 'dice' | 'speedDie'>;

/** Each die of a roll, with its colour. */
function diceOf({ dice, speedDie }: Rolled): { face: number | string; color: string }[] {
  const third = typeof speedDie === 'string' ? describeSpeedFace(speedDie) : speedDie;
  return [...dice.map((face) => ({ face, color: IVORY })), ...(third ? [{ face: third, color: RED }] : [])];
}

/** A roll in one row. */
export function drawSmallDice(rolled: Rolled, display: Display): Line {
  const dice = diceOf(rolled).map(({ face, color }) =>
    hasTints(display) ? styled(` ${face} `, onColor(color)) : line(`[${face}]`),
  );
  return joined(dice, ' ');
}

/** A roll as dice with pips, five rows high. A face above six is a number, and the bus and the scout are words. */
export function drawDice(rolled: Rolled, display: Display): Line[] {
  return beside(
    diceOf(rolled).map(({ face, color }) => drawDie(face, color, hasTints(display) && display.unicode)),
    2,
  );
}

function drawDie(face: number | string, color: string, isSolid: boolean): Line[] {
  const pips = typeof face === 'number' && FACES[face - 1];
  const rows = [0, 3, 6].map((at) =>
    pips
      ? ` ${[...pips.slice(at, at + 3)].join(' ')} `
      : unstyled(fitted(at === 3 ? String(face) : '', 7, 'center')),
  );
  if (!isSolid) return ['╭───────╮', ...rows.map((row) => `│${row}│`), '╰───────╯'].map((row) => line(row));
  const edge = (block: string): Line => styled(block.repeat(9), { color });
  return [edge('▄'), ...rows.map((row) => styled(` ${row} `, onColor(color))), edge('▀')];
}
