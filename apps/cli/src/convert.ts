import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { isStep, verifyRecord, type GameRecord } from '@freehold/engine';
import { formatBoardFile, formatPositionFile, formatRecord, readGame } from '@freehold/formats';
import { counted } from '@freehold/i18n';
import { describeMismatch } from '@freehold/narration';
import { asFailure, Failure } from '@freehold/terminal/failure';
import { isBoardInstead, openBoardFile, printWarnings, replaceFile } from '@freehold/terminal/files';
import { printLine } from '@freehold/terminal/text';
import { readGameFile } from './flags/game-file.ts';
import { usage } from './flags/usage.ts';

/** The flags of `freehold convert`. */
export interface ConvertFlags {
  readonly force?: boolean;
}

const SYNTAXES: Readonly<Record<string, Syntax | undefined>> = {
  '.jsonl': 'record',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.json': 'json',
};

type Syntax = 'record' | 'yaml' | 'json';

/** The text of a file, and what it is in words. */
interface Converted {
  readonly text: string;
  readonly what: string;
}

/** Writes a game or a board as the kind of file that `out`'s extension asks for. */
export async function convert(file: string, out: string, { force = false }: ConvertFlags): Promise<void> {
  const syntax = SYNTAXES[extname(out).toLowerCase()];
  if (!syntax) {
    const message = `${out} must end in .jsonl for a record, or in .yaml, .yml or .json for a position or board file`;
    throw usage(message);
  }
  const { text, what } = await convertGame(file, syntax).catch((thrown: unknown) => {
    if (!isBoardInstead(thrown) || syntax === 'record') throw thrown;
    return convertBoard(file, syntax);
  });
  if (!force && existsSync(out)) {
    throw new Failure({
      code: 'file-exists',
      message: 'It exists already. Add --force to replace it.',
      file: out,
    });
  }
  write(out, text, force);
  printLine(`Wrote ${out}: ${what}.`);
}

async function convertGame(file: string, syntax: Syntax): Promise<Converted> {
  const { record, lesson } = await readGameFile(file);
  if (lesson)
    printWarnings(file, [{ code: 'assumed', message: 'only the game is converted, and not its lesson' }]);
  const steps = counted(record.entries.filter(isStep).length, '# step', '# steps');
  return syntax === 'record'
    ? { text: formatRecord(record), what: `a record of ${steps}` }
    : { text: await positionFileOf(record, syntax, file), what: `a position file of ${steps}` };
}

async function convertBoard(file: string, syntax: 'yaml' | 'json'): Promise<Converted> {
  const { board, warnings } = await openBoardFile(file);
  printWarnings(file, warnings);
  return {
    text: await formatBoardFile(board, syntax),
    what: `a board file of ${board.squares.length} squares`,
  };
}

/** A position file is played again by today's rules, so it is the same game only if the record follows them. */
async function positionFileOf(record: GameRecord, syntax: 'yaml' | 'json', file: string): Promise<string> {
  const mismatch = verifyRecord(record);
  if (mismatch) {
    const message = `As a position file, this would be another game. ${describeMismatch(record, mismatch)}`;
    throw new Failure({ code: 'mismatch', message, file });
  }
  const text = formatPositionFile(record, syntax);
  const readBack = await readGame(Buffer.from(text), file, { seed: 0 });
  if (readBack.ok) return text;
  const { code, message } = readBack.problem;
  throw new Failure({ code, message: `As a position file, this would not open. ${message}`, file });
}

/** A failed write leaves neither half a file nor a damaged old one. */
function write(out: string, text: string, replace: boolean): void {
  try {
    if (replace) replaceFile(out, text);
    else writeFileSync(out, text, { flag: 'wx' });
  } catch (thrown) {
    if (!replace && (thrown as NodeJS.ErrnoException).code !== 'EEXIST' && existsSync(out)) rmSync(out);
    throw new Failure({ ...asFailure(thrown).cause, file: out });
  }
}
