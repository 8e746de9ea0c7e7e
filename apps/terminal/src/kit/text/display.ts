/** What a terminal can show. */
export interface Display {
  /** `full` is 24-bit colour. */
  readonly colors: 'none' | 16 | 256 | 'full';
  readonly unicode: boolean;
}

/** What the environment says that the terminal can show. */
export function displayOf(env: NodeJS.ProcessEnv = process.env): Display {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const isOldTerminal = /^(linux|vt\d|ansi|dumb)/.test(env.TERM ?? '');
  const unicode = !env.FREEHOLD_ASCII && !isOldTerminal && (!locale || /utf-?8/i.test(locale));
  return { colors: colorsOf(env), unicode };
}

/** Whether there are enough colours for tinted backgrounds. */
export function hasTints({ colors }: Display): boolean {
  return colors === 256 || colors === 'full';
}

function colorsOf({
  NO_COLOR,
  FORCE_COLOR,
  COLORTERM,
  TERM,
  WT_SESSION,
}: NodeJS.ProcessEnv): Display['colors'] {
  if (NO_COLOR) return 'none';
  const forced = (['none', 16, 256, 'full'] as const)[Number(FORCE_COLOR || NaN)];
  if (forced) return forced;
  if (/^(truecolor|24bit)$/.test(COLORTERM ?? '') || WT_SESSION) return 'full';
  if (/256|kitty|alacritty|ghostty|wezterm|foot|direct/.test(TERM ?? '')) return 256;
  return /^(vt\d|dumb)/.test(TERM ?? '') ? 'none' : 16;
}
