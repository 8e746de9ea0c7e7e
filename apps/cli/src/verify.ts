import { isStep, revealedSeedOf, verifyRecord, type GameRecord } from '@freehold/engine';
import { plural, t } from '@freehold/i18n';
import { describeMismatch } from '@freehold/narration';
import { Failure, failureText } from '@freehold/terminal/failure';
import { printLine } from '@freehold/terminal/text';
import { readGameFile } from './flags/game-file.ts';

/** Checks each file, and goes on to the next whatever it finds. The exit status is 1 if any is wrong. */
export async function verify(files: readonly string[]): Promise<void> {
  let wrong = 0;
  for (const file of files) {
    try {
      printLine(`${file}: ${await verifyFile(file)}`);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      process.stderr.write(failureText(thrown));
      process.exitCode = 1;
      wrong++;
    }
  }
  if (files.length > 1)
    process.stdout.write(`${t`${files.length - wrong} of ${files.length} files verified.`}\n`);
}

async function verifyFile(file: string): Promise<string> {
  const { record, lineOfStep } = await readGameFile(file);
  const mismatch = verifyRecord(record);
  if (!mismatch)
    return t`ok, ${plural(record.entries.filter(isStep).length, '# step', '# steps')}` + remarkOnLuck(record);
  const message = describeMismatch(record, mismatch);
  throw new Failure({ code: 'mismatch', message, file, line: lineOfStep?.[mismatch.step] });
}

function remarkOnLuck(record: GameRecord): string {
  if (!('seedHash' in record.header.luck)) return '';
  return revealedSeedOf(record) === null
    ? `; ${t`the seed is still secret, so the dice and cards are taken as recorded`}`
    : `; ${t`the dice and cards follow from the revealed seed, which matches its hash`}`;
}
