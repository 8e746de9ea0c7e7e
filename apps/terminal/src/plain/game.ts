import type { Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { latestMoment } from '@freehold/replay';
import type { Table, TableView } from '@freehold/table';
import { describeTimeUp, ownDecision, seatsInPlay } from '@freehold/views';
import { Tips } from '../files/tips.ts';
import type { Keyword, Typist } from '../table/keywords/keyword.ts';
import { TABLE_KEYWORDS } from '../table/keywords/table-keywords.ts';
import { completeLine, obey, readLine } from '../table/keywords/typed-line.ts';
import { tellChart } from './chart.ts';
import { Conversation } from './conversation.ts';
import { linesOfChange, openingLines, promptLines } from './game-lines.ts';
import { tellHelp } from './help.ts';
import { LOOKING_KEYWORDS } from './looking-keywords.ts';
import { REVIEW_KEYWORDS } from './review-keywords.ts';

const chart: Keyword = {
  name: 'chart',
  help: t`where the game stands in the statechart`,
  run: (_, { view }) => tellChart(latestMoment(view.record)),
};

/** What plain mode may be given besides its table. */
export interface LineOptions {
  /** More keywords, such as one for chat. */
  readonly keywords?: readonly Keyword[];
  /** Asked after every change for something to warn of, such as a game that cannot be saved. */
  readonly warning?: () => string | null;

  /** One that has begun already, as in a menu. It is closed with the game. */
  readonly conversation?: Conversation;
  /** What to say first, in place of the game's rules, players and latest events. */
  readonly opening?: readonly string[];
  /** Ends play as soon as it holds, and leaves the conversation open. */
  readonly until?: () => boolean;
}

/**
 * Plays at any table in lines of text, and resolves at `quit`, at the end of input, or, from a pipe, at the end of the
 * game. Each line waits until the table has settled, so a script always meets the same position.
 */
export async function playInLines(table: Table, options: LineOptions = {}): Promise<void> {
  const { keywords: more = [], warning, conversation = new Conversation(), opening, until } = options;
  const { tell, isTyped } = conversation;
  const quit: Keyword = { name: 'quit', help: t`leave the game`, run: () => conversation.close() };
  const help: Keyword = { name: 'help', help: t`this list`, run: (_, who) => tellHelp(keywords, who) };
  const tips = new Tips();
  const explain: Keyword = {
    name: 'tips',
    help: t`turn off the explanations of new decisions, or on again`,
    run() {
      tips.areOn = !tips.areOn;
      return tips.areOn ? t`New decisions will be explained.` : t`No more tips.`;
    },
  };
  const keywords = [
    help,
    ...LOOKING_KEYWORDS,
    ...TABLE_KEYWORDS,
    chart,
    ...REVIEW_KEYWORDS,
    ...more,
    explain,
    quit,
  ];
  const typist = (view = table.view()): Typist => ({ table, view, seat: seatOf(view), tell });
  conversation.complete = (text) => completeLine(text, keywords, typist());

  let prompted = '';
  function prompt(): void {
    const view = table.view();
    const tip = isTyped && tips.at(view);
    const text = [
      ...(tip ? [t`Tip: ${tip.words} Type rules for more, or tips for no more of these.`] : []),
      ...promptLines(view),
    ].join('\n');
    const seat = seatOf(view);
    conversation.address(seat === null ? '' : view.state.players[seat].name);
    if (text && `${view.state.step} ${text}` !== prompted) tell(text);
    prompted = `${view.state.step} ${text}`;
  }
  let warned: string | null = null;
  function warn(): void {
    const now = warning?.() ?? null;
    if (now && now !== warned) tell(now);
    warned = now;
  }

  tell((opening ?? openingLines(table.view())).join('\n'));
  warn();

  let called = describeTimeUp(table.view());
  const stop = table.subscribe((view, change) => {
    const before = called;
    called = describeTimeUp(view);
    if (called && !before) tell(called);
    const told = linesOfChange(view, change);
    if (told.length > 0) tell(told.join('\n'));
    warn();
    // At a remote table, the game goes on while a line is awaited.
    if (conversation.isAsking) prompt();
  });

  while (!conversation.isOver) {
    await settling(table, conversation);
    if (conversation.isOver || until?.()) break;
    prompt();
    const typed = !isTyped && table.view().state.result ? null : await conversation.ask();
    if (typed === null) break;
    const text = typed.trim() || (isTyped && ownDecision(table.view())?.obvious?.command.type);
    if (!text || text.startsWith('#')) continue;
    const answer = await obey(readLine(text === '?' ? 'help' : text, keywords, typist()), typist());
    if (answer) tell(answer);
  }
  stop();
  if (!until?.()) conversation.close();
}

/** Waits for the table. When the last person is out, a script has no more to say, so the rest is played for it. */
async function settling(table: Table, { interrupted, isTyped }: Conversation): Promise<void> {
  await Promise.race([table.settled(), interrupted]);
  if (isTyped || !table.view().peopleAreOut) return;
  table.skipAhead();
  await Promise.race([table.settled(), interrupted]);
}

/** Whose a command is when it names nobody: the person deciding, or else the first who is still in. */
function seatOf(view: TableView): Seat | null {
  return view.deciding ?? seatsInPlay(view).at(0) ?? null;
}
