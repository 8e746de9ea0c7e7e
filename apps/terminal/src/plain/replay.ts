import { verifyRecord, type GameRecord } from '@freehold/engine';
import { counted, list, t } from '@freehold/i18n';
import { describeMismatch, describeRuleSet } from '@freehold/narration';
import { openCursor, openReplay } from '@freehold/replay';
import { shellWord } from '../files/farewell.ts';
import { newFork } from '../files/saved-game.ts';
import { printLine } from '../kit/text/printable.ts';
import { Conversation } from './conversation.ts';
import { playSavedInLines } from './play.ts';
import { obeyInReplay, type Reader } from './replay-keywords.ts';
import { tellStep } from './replay-lines.ts';

/** Steps through a record in lines of text. When nobody asks for anything, it tells the rest of the game. */
export async function replayInLines(
  record: GameRecord,
  at: number,
  conversation?: Conversation,
): Promise<void> {
  const cursor = openCursor(openReplay(record), at);
  const { replay } = cursor;
  const { players, rules } = record.header.position;
  const isTyped = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const leaving: { isDue: boolean; into?: GameRecord } = { isDue: false };
  const reader: Reader = {
    cursor,
    tell: printLine,
    quit: () => void (leaving.isDue = true),
    playOn(fork) {
      if (isTyped) return void Object.assign(leaving, { isDue: true, into: fork });
      const { file } = newFork(fork);
      file.save(fork);
      file.close();
      printLine(t`Forked. To play on: freehold play ${shellWord(file.path)}`);
    },
  };

  const names = list(
    players.map(({ name }) => name),
    'unit',
  );
  const steps = counted(replay.lastStep, '# step', '# steps');
  printLine(t`Freehold replay: ${describeRuleSet(rules)} rules, ${steps}. Players: ${names}.`);
  if (isTyped) printLine(t`Enter goes to the next step. Type help for more.`);
  printLine(tellStep(replay, at));

  let hasAsked = isTyped;
  // A terminal whose output is piped, as to a pager, is not ours to read.
  if (isTyped || !process.stdin.isTTY) conversation ??= new Conversation();
  while (conversation && !leaving.isDue) {
    conversation.address(String(cursor.view().step));
    const text = await conversation.ask();
    hasAsked ||= text !== null || conversation.isOver;
    if (text === null) break;
    await obeyInReplay(text, reader);
  }
  if (leaving.into) return playSavedInLines(newFork(leaving.into), conversation);
  conversation?.close();
  if (!hasAsked) {
    if (at < replay.lastStep) await obeyInReplay('play', reader);
    const mismatch = verifyRecord(record);
    if (mismatch) printLine(describeMismatch(record, mismatch));
  }
}
