import { inAscii } from './ascii.ts';
import { isNarrow } from './cells.ts';
import type { Display } from './display.ts';
import type { Line } from './line.ts';
import { channelsOf, STYLES, type Style } from './style.ts';

/**
 * A line as a terminal takes it, starting at its first column. Terminals disagree about the width of emoji, so after
 * such text the cursor is put where it should be.
 */
export function encodeLine(spans: Line, display: Display): string {
  let encoded = '';
  let inForce = '';
  let column = 1;
  for (const { text, width, style } of spans) {
    const codes = codesOf(style, display.colors);
    if (codes !== inForce) encoded += `\x1b[0${(inForce = codes)}m`;
    column += width;
    if (!display.unicode) encoded += inAscii(text);
    else encoded += isNarrow(text) ? text : `${text}\x1b[${column}G`;
  }
  return inForce ? `${encoded}\x1b[0m` : encoded;
}

const colorCodes = new Map<string, string>();

function codesOf({ color, fill, bold, inverse, underline }: Style, colors: Display['colors']): string {
  const emphasis = `${bold ? ';1' : ''}${underline ? ';4' : ''}${inverse ? ';7' : ''}`;
  // A terminal's own yellow is too pale for a light background, so there the accent is bold alone.
  if (!fill && (!color || (colors === 16 && color === STYLES.accent.color))) return emphasis;
  const key = `${colors}${color}${fill}`;
  let codes = colorCodes.get(key);
  if (codes === undefined) colorCodes.set(key, (codes = colorCodesOf(color, fill, colors)));
  return emphasis + codes;
}

function colorCodesOf(
  color: string | undefined,
  fill: string | undefined,
  colors: Display['colors'],
): string {
  if (colors === 'none') return fill ? ';7' : '';
  if (colors === 16) return fill ? basicFill(fill) : basicInk(color);
  const code = (value: string): string =>
    colors === 'full' ? `2;${channelsOf(value).join(';')}` : `5;${paletteIndex(value)}`;
  return `${color ? `;38;${code(color)}` : ''}${fill ? `;48;${code(fill)}` : ''}`;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The nearest of the 256 colours. A dark tint keeps its hue, where the nearest would be a grey. */
function paletteIndex(color: string): number {
  const channels = channelsOf(color);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < 22)
    return most > 246 ? 231 : 232 + Math.max(0, Math.min(23, Math.round(((least + most) / 2 - 8) / 10)));
  const [red, green, blue] = channels.map((value) => {
    if (most < 125) return value - least > (most - least) * 0.55 ? 1 : 0;
    const distances = CUBE_LEVELS.map((level) => Math.abs(level - value));
    return distances.indexOf(Math.min(...distances));
  });
  return 16 + 36 * red + 6 * green + blue;
}

/** Which of the terminal's six hues a colour has, from 1 for red to 6 for cyan; 0 for a grey. */
function hueOf(color: string): number {
  const channels = channelsOf(color);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < 40) return 0;
  return channels.reduce(
    (hue, value, bit) => hue | (value - least > (most - least) * 0.49 ? 1 << bit : 0),
    0,
  );
}

const BLUE = 4;

function basicInk(color = '#808080'): string {
  const hue = hueOf(color);
  if (hue === 0) return ';2';
  return `;${hue === BLUE ? 94 : 30 + hue}`;
}

function basicFill(fill: string): string {
  const hue = hueOf(fill);
  if (hue === 0) return channelsOf(fill)[1] > 128 ? ';30;47' : ';97;100';
  return `;${[2, 3, 6].includes(hue) ? 30 : 97};${40 + hue}`;
}
