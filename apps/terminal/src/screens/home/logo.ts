import { BOARDS, layoutOf } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { inBigLetters } from '../../kit/text/big-letters.ts';
import type { Area } from '../../kit/text/block.ts';
import { joined, strong, styled, type Line } from '../../kit/text/line.ts';

const NAME = t`Freehold`;

/** The game's name, over a row of roofs in the colours of the streets. */
export function drawLogo({ width, height, display }: Area): Line[] {
  const letters = height >= 14 && inBigLetters(NAME, width - 2, display);
  if (!letters) return [strong(NAME)];
  const { streetGroups } = layoutOf(BOARDS['atlantic-city']);
  const street = (row: string): Line =>
    joined(
      streetGroups.map(({ color }) => styled(row, { color })),
      ' ',
    );
  return [...letters.map(strong), street('▄▄▄▄'), []];
}
