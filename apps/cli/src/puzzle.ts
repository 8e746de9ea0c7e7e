import { isEnglish, t } from '@freehold/i18n';
import {
  describeDifficulty,
  matchTheme,
  PUZZLES,
  THEME_CAPTIONS,
  type MinedPuzzle,
} from '@freehold/learning/exercises';
import { summaryOf } from '@freehold/learning/progress';
import { openApp } from '@freehold/terminal';
import { learnerOf, puzzleNamed } from '@freehold/terminal/learning';
import { inColumns, muted, printLine, strong } from '@freehold/terminal/text';
import { fromFlag, usage } from './flags/usage.ts';
import { printReport } from './report/print-report.ts';

/** The flags of `freehold puzzle`. */
export interface PuzzleFlags {
  readonly theme?: string;
  readonly list?: boolean;
  readonly json?: boolean;
  readonly plain?: boolean;
}

/** Runs `freehold puzzle`. */
export async function puzzle(id: string | undefined, flags: PuzzleFlags): Promise<void> {
  const theme = flags.theme === undefined ? undefined : fromFlag(matchTheme(flags.theme), '--theme');
  if (flags.list && id !== undefined) throw usage('give an id or --list, not both');
  if (flags.json && !flags.list) throw usage('--json goes with --list');
  if (!flags.list) return openApp({ screen: 'exercise', opened: await puzzleNamed(id ?? '', theme) }, flags);

  const listed = PUZZLES.filter((one) => one.theme === (theme ?? one.theme)).sort(
    (one, other) => one.rating - other.rating,
  );
  if (flags.json) return printLine(JSON.stringify(listed.map(toJson)));
  const { entries, now } = learnerOf([]);
  const tried = summaryOf(entries, now).puzzles;
  const rows = listed.map(({ id, theme, rating }) => [
    id,
    isEnglish() ? theme : THEME_CAPTIONS[theme].label,
    `${rating} ${describeDifficulty(rating)}`,
    muted(THEME_CAPTIONS[theme].help),
    tried.has(id) ? (tried.get(id) ? t`solved` : t`missed`) : '',
  ]);
  printReport(() => [
    strong(t`${listed.length} computer-generated puzzles`),
    ...inColumns(rows, ['left', 'left', 'left', 'left', 'left']),
  ]);
}

function toJson({ id, theme, rating, player, position, answers, games, error }: MinedPuzzle): object {
  const [best, tempting] = answers.map(({ commands }) => commands);
  return { id, theme, rating, player, position, best, tempting, answers, games, error };
}
