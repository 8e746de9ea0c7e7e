import type { Review } from '@freehold/analysis';
import { pending, type GameRecord, type Offer } from '@freehold/engine';
import { formatCommand, parseCommand } from '@freehold/formats';
import { plural, sentences, t, textOf } from '@freehold/i18n';
import { nameOf } from '@freehold/narration';
import { openReplay, type Replay } from '@freehold/replay';
import type { Table } from '@freehold/table';
import { draftCommand, draftProblem } from '@freehold/views';
import { describeShifts, hintFor, tradeShifts, turnOddsFor } from '@freehold/views/help';
import { subjectsOf, whyNoReview } from '@freehold/views/review';
import { suggestTrade } from '@freehold/views/suggestion';
import { line, unstyled } from '../kit/text/line.ts';
import { valueOf, type Keyword, type Typist } from '../table/keywords/keyword.ts';
import { keepMistakes } from '../table/review/keep-review.ts';
import { passagesOf } from '../table/review/passages.ts';
import { startReview } from '../table/review/review-thread.ts';

const givesHints = ({ view }: Typist): boolean => view.features.hints;

const helpsToTrade = (typist: Typist): boolean => givesHints(typist) && typist.view.state.rules.trading;

const mayReview = ({ view }: Typist): boolean => view.state.rules.money && view.features.shortcuts;

const reviews = new WeakMap<GameRecord, Review>();

/** Each table's last suggestion and its step, so that asking again gives the next. */
const suggested = new WeakMap<Table, { offer: Offer | null; step: number }>();

/** The keywords of plain mode that help with a game, or review it. */
export const REVIEW_KEYWORDS: readonly Keyword[] = [
  {
    name: 'hint',
    help: t`what master would do, and why`,
    when: givesHints,
    async run(_, { table, view }) {
      const hint = await hintFor(table);
      if (!hint) return t`There is nothing to decide.`;
      const command = formatCommand(hint.command, view.state, { names: true });
      return textOf(sentences(hint.advice, hint.reason, t`To play it, type: ${command}`));
    },
  },
  {
    name: 'odds',
    help: t`where your next turn may land, and the rent at risk`,
    when: givesHints,
    run(_, { view }) {
      const odds = turnOddsFor(view);
      if (!odds) return t`Nobody here has a turn to come.`;
      const { board, rules } = view.state;
      const landings = board.squares
        .map(nameOf)
        .map((name, square) => ({ name, chance: odds.squares[square], ...odds.heat[square] }))
        .filter(({ label }) => label !== '')
        .sort((one, other) => other.chance - one.chance)
        .map(({ name, label }) => t`${name}: ${label}`);
      return [...(rules.money ? [textOf(odds.risk)] : []), ...landings].join('\n');
    },
  },
  {
    name: 'weigh',
    takes: '[OFFER]',
    help: t`how an offer or a counter would move each side's chances; by default, the open one`,
    when: helpsToTrade,
    run: weigh,
  },
  {
    name: 'suggest',
    help: t`a trade that would help you, and that the other side has reason to take; again for the next`,
    when: helpsToTrade,
    run: suggest,
  },
  {
    name: 'review',
    help: t`why the game has gone as it has`,
    when: mayReview,
    run: (_, typist) =>
      withReview(typist, (replay, review) => {
        const rows = passagesOf(replay, review, subjectsOf(replay)[0]).flatMap(({ heading, paragraphs }) =>
          [heading, ...paragraphs].filter((row) => row !== undefined),
        );
        return rows.map((row) => unstyled(line(row))).join('\n');
      }),
  },
  {
    name: 'mistakes',
    help: t`turn your errors in this game into puzzles`,
    when: mayReview,
    run: (_, typist) =>
      withReview(typist, (replay, review) => {
        const count = keepMistakes(replay, review, subjectsOf(replay)[0].seats);
        return count > 0
          ? t`Kept ${plural(count, '# puzzle', '# puzzles')}. To play, run: freehold puzzle mistakes`
          : t`No error here was big enough to make a puzzle of.`;
      }),
  },
];

async function withReview(
  { view, tell }: Typist,
  answer: (replay: Replay, review: Review) => string,
): Promise<string> {
  const replay = openReplay(view.record);
  const refusal = whyNoReview(replay);
  if (refusal) return refusal;
  if (!reviews.has(view.record)) tell(t`Reviewing the game…`);
  const review = reviews.get(view.record) ?? (await startReview(replay.record).whole);
  reviews.set(view.record, review);
  return answer(replay, review);
}

function suggest(_: string, { table, view, seat }: Typist): string {
  if (seat === null) return t`Nobody here is playing.`;
  const { state } = view;
  table.noteHint();
  const last = suggested.get(table);
  const { draft, why } = suggestTrade(view, seat, last?.step === state.step ? last.offer : null);
  suggested.set(table, { offer: draft, step: state.step });
  const command = draft && formatCommand(draftCommand(draft), state, { names: true });
  return [textOf(why), ...(command ? [t`To offer it, type: ${command}`] : [])].join('\n');
}

function weigh(rest: string, { table, view, seat }: Typist): string {
  const { state } = view;
  table.noteHint();
  const open = pending(state, 'offer');
  const shiftsOf = (offer: Offer): string => textOf(describeShifts(state, tradeShifts(view, offer)));
  const usage = t`Give an offer, as in: weigh offer Bo give $100 get Baltic Avenue.`;
  if (rest === '' || seat === null) return open ? shiftsOf(open) : usage;

  const command = valueOf(parseCommand(rest, state, seat));
  if (!('give' in command)) return usage;
  const to = command.type === 'offer' ? command.to : open?.from;
  if (to === undefined) return t`There is no offer to counter.`;
  const { give, get } = command;
  const draft = { from: command.seat, to, give, get, counter: command.type === 'counter' };
  return draftProblem(state, draft) ?? shiftsOf(draft);
}
