import { createInterface } from 'node:readline';
import { decisionOf, type Table, type TableView } from '@freehold/table';
import type { Seat } from '@freehold/engine';
import { printable } from '../frame/printable.ts';
import { TABLE_WORDS } from '../words/table-words.ts';
import { completeLine, obey, readLine } from '../words/typed-line.ts';
import type { Word } from '../words/word.ts';
import { PLAIN_ADD_ONS } from './add-ons.ts';
import { helpWord, LOOKING_WORDS } from './looking-words.ts';
import { linesOfChange, openingLines, promptLines } from './telling.ts';

/** What plain mode may be given besides its table. */
export interface LineOptions {
  /** More words, such as one for chat. */
  readonly words?: readonly Word[];
  /** Asked after every change for something to warn of, such as a game that cannot be saved. */
  readonly warning?: () => string | null;
  /** Is handed a function that prints a line at any time, without spoiling one that is being typed. */
  readonly onStart?: (say: (text: string) => void) => void;
}

/**
 * Plays at any table in lines of text, and resolves at `quit`, at the end of input, or, from a pipe, at the end of the
 * game. Each line waits until the table has settled, so a script always meets the same position.
 */
export async function playInLines(
  table: Table,
  { words: more = [], warning, onStart }: LineOptions = {},
): Promise<void> {
  const isTyped = Boolean(process.stdin.isTTY);
  const edits = isTyped && Boolean(process.stdout.isTTY) && process.env.TERM !== 'dumb';
  let hasQuit = false;
  let isAsking = false;
  const quit = (): void => void (hasQuit = true);
  const words: Word[] = [
    ...LOOKING_WORDS,
    ...TABLE_WORDS,
    ...PLAIN_ADD_ONS,
    ...more,
    { name: 'quit', help: 'leave the game', run: quit },
  ];
  words.unshift(helpWord(words));

  const input = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    terminal: edits,
    crlfDelay: Infinity,
    completer: (text: string) => [completeLine(text, table.view(), seatOf(table.view()), words), text],
  });
  const lines = input[Symbol.asyncIterator]();
  const interrupted = new Promise<void>((resolve) => {
    const interrupt = (): void => (quit(), resolve());
    input.once('SIGINT', interrupt);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, interrupt);
  });

  function say(text: string): void {
    const interrupts = isAsking && isTyped;
    process.stdout.write(`${interrupts ? (edits ? '\r\x1b[K' : '\n') : ''}${printable(text)}\n`);
    if (interrupts) input.prompt(true);
  }
  let prompted = '';
  function ask(): void {
    const view = table.view();
    const prompt = promptLines(view).join('\n');
    const seat = seatOf(view);
    input.setPrompt(
      seat === null || view.state.result ? '> ' : printable(`${view.state.players[seat].name}> `),
    );
    if (prompt && `${view.state.step} ${prompt}` !== prompted) say(prompt);
    prompted = `${view.state.step} ${prompt}`;
  }
  let warned: string | null = null;
  function warn(): void {
    const now = warning?.() ?? null;
    if (now !== warned)
      say(now ? `${now} Play can go on: each step tries again.` : 'The game is saved again.');
    warned = now;
  }

  say(openingLines(table.view()).join('\n'));
  warn();
  onStart?.(say);
  const stop = table.subscribe((view, change) => {
    const told = linesOfChange(view, change);
    if (told.length > 0) say(told.join('\n'));
    warn();
    // At a remote table, the game goes on while a line is awaited.
    if (isAsking) ask();
  });

  while (!hasQuit) {
    await Promise.race([table.settled(), interrupted]);
    if (hasQuit) break;
    if (!isTyped && table.view().peopleAreOut) {
      table.skipAhead();
      continue;
    }
    ask();
    if (!isTyped && table.view().state.result) break;
    if (isTyped) input.prompt();
    isAsking = true;
    const next = await Promise.race([lines.next(), interrupted]);
    isAsking = false;
    if (!next || next.done) {
      if (isTyped) say('');
      break;
    }
    const view = table.view();
    const obvious =
      isTyped && view.deciding !== null ? decisionOf(view.state)?.obvious?.command.type : undefined;
    const text = next.value.trim() || obvious;
    if (!text || text.startsWith('#')) continue;
    const seat = seatOf(view);
    const problem = await obey(readLine(text === '?' ? 'help' : text, view, seat, words), {
      table,
      seat,
      say,
    });
    if (problem) say(problem);
  }
  stop();
  input.close();
  process.stdin.unref?.();
}

/** Whose a command is when it names nobody: the person deciding, or else the first who is still in. */
function seatOf({ deciding, seats, state }: TableView): Seat | null {
  return deciding ?? seats.find((seat) => !state.players[seat].bankrupt) ?? null;
}
