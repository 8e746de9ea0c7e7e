import { formatNumber, percent } from '@freehold/i18n';
import { clipped, displayOf, encodeLine, line, muted, repeated, STYLES } from '@freehold/terminal/text';
import type { Line } from '@freehold/terminal/text';

const REDRAW_MS = 200;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/**
 * Keeps a progress bar on standard error, if that is a terminal. Gives the function that takes it away. With no number
 * of games, `played` gives a fraction.
 */
export function showProgress(played: () => number, games = 1): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return () => {};
  const display = displayOf();
  const began = performance.now();
  const timer = setInterval(() => {
    const progress = drawProgress(played(), games, (performance.now() - began) / 1000);
    stderr.write(CLEAR_LINE + encodeLine(clipped(progress, (stderr.columns || 80) - 1), display));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  };
}

function drawProgress(played: number, games: number, seconds: number): Line {
  const filled = Math.floor((played / games) * BAR_WIDTH);
  return line(
    repeated('█', filled, STYLES.accent),
    repeated('░', BAR_WIDTH - filled, STYLES.muted),
    ` ${percent(Math.floor((100 * played) / games) / 100, 0)}`,
    games > 1 && `  ${formatNumber(played)} of ${formatNumber(games)}`,
    played > 0 && muted(`  ${duration((seconds * (games - played)) / played)} left`),
    muted('  Ctrl-C stops'),
  );
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${formatNumber(seconds / 3600)} h`;
}
