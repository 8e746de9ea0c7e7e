import { stateAfter } from '@freehold/analysis';
import { goodTrades } from '@freehold/bots';
import { pending, rivalsOf, type GameState, type Items, type Offer, type Seat } from '@freehold/engine';
import { say, sentences, type Phrase } from '@freehold/i18n';
import { describeTrade, player } from '@freehold/narration';
import type { TableView } from '@freehold/table';
import { describeShifts, tradeShifts } from './help.ts';
import { draftProblem, type TradeDraft } from './trade.ts';

/** The answer to "Suggest a trade". */
export interface Suggestion {
  /** What to fill the composer with; `null` if there is no trade to suggest. */
  readonly draft: TradeDraft | null;
  /** Which of the suggestions it is and why both sides should want it; or why there is none. */
  readonly why: Phrase;
}

/** More than these would only be the same ideas again. */
const MOST_SUGGESTIONS = 5;

/**
 * A trade that would help a player, and that the other side has reason to take: the best, or the next after `shown` if
 * that is one of them. With an offer open to the player, it is a counter.
 */
export function suggestTrade(view: TableView, seat: Seat, shown: Offer | null = null): Suggestion {
  const { state, features } = view;
  if (!features.hints) return { draft: null, why: say`This table gives no help.` };
  const open = pending(state, 'offer');
  const asker = open?.to === seat ? open.from : null;
  const drafts = draftsFor(state, seat, asker);
  const legal = drafts.filter((draft) => !draftProblem(state, draft));
  if (drafts.length > 0 && legal.length === 0)
    return { draft: null, why: sentences(draftProblem(state, drafts[0])) };
  // They are weighed as "Weigh it up" would, which looks further than the search, so that the two never disagree.
  const good = legal
    .slice(0, 2 * MOST_SUGGESTIONS)
    .map((draft) => ({ draft, shifts: tradeShifts(view, draft) }))
    .filter(({ shifts }) => shifts?.every(({ before, after }) => after > before))
    .slice(0, MOST_SUGGESTIONS);
  if (good.length === 0) {
    const why =
      asker === null
        ? say`There is no trade now that would help ${player(state, seat)} and that a rival has reason to take.`
        : say`There is no counter that would help ${player(state, seat)} and that ${player(state, asker)} has reason to take.`;
    return { draft: null, why };
  }
  const place = (good.findIndex(({ draft }) => shown && isSame(draft, shown)) + 1) % good.length;
  const { draft, shifts } = good[place];
  return {
    draft,
    why: sentences(
      good.length > 1 ? say`Suggestion ${place + 1} of ${good.length}.` : say`This is the only suggestion.`,
      describeTrade(state, draft),
      describeShifts(state, shifts),
    ),
  };
}

function draftsFor(state: GameState, seat: Seat, asker: Seat | null): TradeDraft[] {
  if (asker === null)
    return goodTrades(state, seat, rivalsOf(state, seat)).map(({ offer }) => ({ ...offer, counter: false }));
  const refused = stateAfter(state, [{ type: 'reject', seat }]) ?? state;
  return goodTrades(refused, seat, [asker]).map(({ offer }) => ({
    ...offer,
    counter: true,
    answers: state.step,
  }));
}

function isSame(one: Offer, other: Offer): boolean {
  const key = ({ cash, cards, squares }: Items): string => [cash, cards, ...squares.toSorted()].join();
  return one.to === other.to && key(one.give) === key(other.give) && key(one.get) === key(other.get);
}
