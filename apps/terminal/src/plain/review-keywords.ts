import { pending } from '@freehold/engine';
import { formatCommand, parseCommand } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { openReplay } from '@freehold/replay';
import type { TableView } from '@freehold/table';
import { draftProblem } from '@freehold/views';
import { describeShifts, hintFor, tradeShifts, turnOddsFor } from '@freehold/views/help';
import { subjectsOf, whyNoReview } from '@freehold/views/review';
import { line, unstyled } from '../kit/text/line.ts';
import type { Typist, Keyword } from '../table/keywords/keyword.ts';
import { passagesOf } from '../table/review/passages.ts';
import { startReview } from '../table/review/review-thread.ts';

const givesHints = ({ features }: TableView): boolean => features.hints;

/** The words of plain mode that help with a game, or review it. */
export const REVIEW_KEYWORDS: readonly Keyword[] = [
  {
    name: 'hint',
    help: 'what expert would do, and why',
    when: givesHints,
    run(_, { table, say }) {
      const hint = hintFor(table.view());
      if (!hint) return 'There is nothing to decide.';
      const command = formatCommand(hint.command, table.view().state, { names: true });
      say(`${textOf(hint.advice)} ${textOf(hint.reason)} To play it, type: ${command}`);
    },
  },
  {
    name: 'odds',
    help: 'where your next turn may land, and the rent at risk',
    when: givesHints,
    run(_, { table, say }) {
      const odds = turnOddsFor(table.view());
      if (!odds) return 'Nobody here has a turn to come.';
      const { board, rules } = table.view().state;
      const landings = board.squares
        .map(({ name }, square) => ({ name, chance: odds.squares[square], ...odds.heat[square] }))
        .filter(({ label }) => label !== '')
        .sort((one, other) => other.chance - one.chance)
        .map(({ name, label }) => `${name}: ${label}`);
      say([...(rules.money ? [textOf(odds.risk)] : []), ...landings].join('\n'));
    },
  },
  {
    name: 'weigh',
    takes: '[OFFER]',
    help: "how an offer or a counter would move each side's chances; by default, the open one",
    when: (view) => givesHints(view) && view.state.rules.trading,
    run: weigh,
  },
  {
    name: 'review',
    help: 'why the game has gone as it has',
    when: ({ state }) => state.rules.money,
    async run(_, { table, say }) {
      const replay = openReplay(table.view().record);
      const refusal = whyNoReview(replay);
      if (refusal) return refusal;
      say('Reviewing the game…');
      const passages = passagesOf(replay, await startReview(replay.record).whole, subjectsOf(replay)[0]);
      const rows = passages.flatMap(({ heading, paragraphs }) =>
        heading ? [heading, ...paragraphs] : paragraphs,
      );
      say(rows.map((row) => unstyled(line(row))).join('\n'));
    },
  },
];

function weigh(rest: string, { table, seat, say }: Typist): string | void {
  const view = table.view();
  const { state } = view;
  const open = pending(state, 'offer');
  const usage = 'Give an offer, as in: weigh offer Bo give $100 get Baltic Avenue.';
  if (rest === '' || seat === null)
    return open ? say(textOf(describeShifts(state, tradeShifts(view, open)))) : usage;
  const parsed = parseCommand(rest, state, seat);
  if (!parsed.ok) return parsed.problem.message;
  const command = parsed.value;
  if (!('give' in command)) return usage;
  const to = command.type === 'offer' ? command.to : open?.from;
  if (to === undefined) return 'There is no offer to counter.';
  const draft = {
    from: command.seat,
    to,
    give: command.give,
    get: command.get,
    counter: command.type === 'counter',
  };
  return draftProblem(state, draft) ?? say(textOf(describeShifts(state, tradeShifts(view, draft))));
}
