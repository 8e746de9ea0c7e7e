/** How text looks. Colours are `#rrggbb`, and are brought down to what the terminal has when they are sent. */
export interface Style {
  readonly color?: string;
  /** The background. Without colour it shows as reverse video. */
  readonly fill?: string;
  readonly bold?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

/** The app's few styles. Each colour is a middle tone, which reads on a light background and on a dark one. */
export const STYLES = {
  plain: {},
  strong: { bold: true },
  muted: { color: '#808890' },
  accent: { color: '#b8860b', bold: true },
  good: { color: '#2da160' },
  bad: { color: '#e5534b' },
  selected: { inverse: true, bold: true },
} as const satisfies Record<string, Style>;

/** A colour's red, green and blue, from 0 to 255. */
export function channelsOf(color: string): [number, number, number] {
  const value = parseInt(color.slice(1), 16);
  return [(value >> 16) & 255, (value >> 8) & 255, value & 255];
}

/** One colour with a share of another stirred in. */
export function blend(base: string, added: string, share: number): string {
  const target = channelsOf(added);
  const channels = channelsOf(base).map((value, index) =>
    Math.round(value + (target[index] - value) * share),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Bold text on a colour, in black or white as reads best. */
export function onColor(fill: string): Style {
  const [red, green, blue] = channelsOf(fill);
  return { fill, color: 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? '#101010' : '#ffffff', bold: true };
}
