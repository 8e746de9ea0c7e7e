import { hasTints, type Display } from './display.ts';
import type { Line } from './line.ts';
import { blend, channelsOf, STYLES } from './style.ts';

const SHADE = '#22272d';

/** A row as it looks behind a dialog: fainter, but still to be read. */
export function dimmed(row: Line, display: Display): Line {
  // Among 256 colours the dark ones are few and garish, but the greys are many.
  const shaded = (color: string): string =>
    blend(display.colors === 'full' ? color : greyOf(color), SHADE, 0.5);
  return row.map((span) => {
    const { fill, color = '#ffffff' } = span.style;
    if (!fill) return { ...span, style: STYLES.muted };
    return hasTints(display) ? { ...span, style: { fill: shaded(fill), color: shaded(color) } } : span;
  });
}

function greyOf(color: string): string {
  const [red, green, blue] = channelsOf(color);
  return blend('#000000', '#ffffff', (red + 2 * green + blue) / 1020);
}
