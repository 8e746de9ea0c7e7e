import { list, plural, t } from '@freehold/i18n';
import { boardProblems } from '../board/check-board.ts';
import { LIMITS } from '../limits.ts';
import { attempt, reject, type Problem } from '../problem.ts';
import { assertSize, decode, type Content } from '../text/decode.ts';
import { closeTo } from '../text/nearest.ts';
import { anyOf, quoted } from '../text/wording.ts';
import { namesIn, renamedBoard, withoutHeading } from './names.ts';
import { SHEET_COLUMNS, type SheetHeadings, type SheetReading } from './columns.ts';
import { rowsOf } from './rows.ts';
import { settingIn } from './settings.ts';
import { boardInTable, type Drafted } from './table-board.ts';
import { tableIn, type Table } from './table.ts';

const SAMPLES = 3;
const MOST_NAMED = 6;

/** `readSheet`, once its library is loaded. */
export function boardInSheet(content: Content, told: SheetHeadings): SheetReading {
  const warnings: Problem[] = [];
  const warn = (warning: Problem): void => void warnings.push(warning);
  let table: Table | undefined;
  const drafted = attempt((): Drafted => {
    assertSize(content, LIMITS.documentBytes, t`a sheet`);
    const all = rowsOf(decode(content));
    const settings = all.flatMap((row) => settingIn(row) ?? []);
    const rows = all.filter((row) => !settingIn(row) && row.cells.some(Boolean));
    if (rows.length === 0) reject('missing-key', t`The sheet is empty. It needs a row for each square.`);
    const listed = namesIn(rows);
    if (!listed) return boardInTable((table = tableIn(rows, told)), settings, warn);
    const names = withoutHeading(listed, told, warn);
    return { board: renamedBoard(names, settings), lines: names.map(({ line }) => line) };
  });
  const draft = drafted.ok ? drafted.value : { problems: [drafted.problem] };
  const problems = problemsOf(draft).map((problem) => withUnknownHeadings(problem, table));
  return {
    board: 'board' in draft && problems.length === 0 ? draft.board : null,
    problems,
    warnings: [...headingWarnings(table), ...warnings],
    unknownHeadings: (table?.unknown ?? []).map(({ heading, cells }) => ({
      heading,
      samples: [...new Set(cells)].slice(0, SAMPLES),
    })),
  };
}

/** In the order of the sheet, each with a line, and a missing column only once. */
function problemsOf(draft: Drafted): Problem[] {
  const found =
    'problems' in draft
      ? draft.problems
      : boardProblems(draft.board).map((problem) => {
          const [part, place] = problem.path ?? [];
          const isInGroup = (square: object): boolean =>
            part === 'groups' &&
            'group' in square &&
            square.group === draft.board.groups[place as number]?.id;
          const index = part === 'squares' ? (place as number) : draft.board.squares.findIndex(isInGroup);
          return { ...problem, line: draft.lines[index] ?? draft.lines[0] };
        });
  const distinct = new Map(
    found.map((problem) => [`${problem.line} ${problem.message}`, { ...problem, line: problem.line ?? 1 }]),
  );
  return [...distinct.values()].sort((one, other) => one.line - other.line);
}

/** What is missing may well be under a heading that is not known. */
function withUnknownHeadings(problem: Problem, table: Table | undefined): Problem {
  if (problem.code !== 'missing-key' || !table?.unknown.length) return problem;
  const headings = table.unknown.slice(0, MOST_NAMED).map(({ heading }) => quoted(heading));
  const note = t`${plural(headings.length, 'This heading is', 'These headings are')} not known: ${list(headings)}.`;
  return { ...problem, message: `${problem.message} ${note}` };
}

function headingWarnings(table: Table | undefined): Problem[] {
  if (!table) return [];
  const missing = SHEET_COLUMNS.filter((column) => !table.places.has(column));
  return table.unknown.map(({ heading }) => {
    const close = closeTo(heading, missing);
    const passed = t`The heading ${quoted(heading)} is not known, so its column is passed over.`;
    const message = close.length > 0 ? `${passed} ${t`Did you mean ${anyOf(close)}?`}` : passed;
    return { code: 'unknown-heading', line: table.header.line, message };
  });
}
