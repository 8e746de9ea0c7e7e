import type { GameState, Seat } from '@freehold/engine';
import { answered } from './branches.ts';
import { compare, type Gap, type Question } from './continuations.ts';
import { findingOf, type Finding } from './findings.ts';
import { missedTradeOf, type MissedTrade, type Opening } from './missed-trades.ts';
import { isDeal, type Suspect } from './suspects.ts';

/** One question for the continuations, with what hangs on the answer: a decision, both sides of a trade, or an opening. */
export interface Appeal {
  readonly question: Question;
  /** How much it matters beside the others. */
  readonly weight: number;
  readonly suspects: readonly Suspect[];
  readonly opening?: Opening;
}

/** An appeal with its answer, by seat, and what is to be reported of it. */
export interface Ruling extends Appeal {
  readonly gaps: readonly Gap[];
  readonly findings: readonly Finding[];
  readonly missedTrade: MissedTrade | null;
}

/** Appeals that share an allowance of turns. Effort is counted, and not timed, so that a record always gets one review. */
export interface Docket {
  readonly appeals: readonly Appeal[];
  readonly turns: number;
}

/** For each docket, the most appeals that are heard and the turns that they share. */
const DOCKETS = {
  deals: { most: 10, turns: 4600 },
  openings: { most: 3, turns: 1200 },
  others: { most: 24, turns: 20_000 },
};
/** A short game is screened sooner, so its deals get this many more turns for each step that it is short by. */
const SHORT_GAME = { steps: 1000, turns: 3 };
/** A person's decision counts this many times a computer player's. */
const PERSON = 4;
/** What a trade is taken to be worth looking into, whatever the judge says. */
const DOUBT = 0.03;
/** A purchase or a bid that seems to matter this much is about a group, and so about the trades to come. */
const WEIGHTY = 0.04;
const MOST_OPENINGS_EACH = 3;

/** The suspects and the openings that matter most, in three dockets: the deals, the other decisions, and the openings. */
export function docketsOf(
  suspects: readonly Suspect[],
  openings: readonly Opening[],
  steps: number,
): Docket[] {
  const spare = SHORT_GAME.turns * Math.max(SHORT_GAME.steps - steps, 0);
  const appeals = joined(suspects).map(appealAgainst);
  const fewEach = openings.filter(
    ({ offer }, place) =>
      openings.slice(0, place).filter((other) => other.offer.from === offer.from).length < MOST_OPENINGS_EACH,
  );
  const docket = (all: Appeal[], { most, turns }: { most: number; turns: number }): Docket => ({
    appeals: all.sort((one, other) => other.weight - one.weight).slice(0, most),
    turns,
  });
  const deals = docket(
    appeals.filter(({ question }) => question.trading),
    { ...DOCKETS.deals, turns: DOCKETS.deals.turns + spare },
  );
  // A purchase or a bid that finds no room among the deals is still heard, without trading.
  const others = appeals
    .filter((appeal) => !deals.appeals.includes(appeal) && appeal.suspects[0].decision.kind !== 'trade')
    .map((appeal) => ({ ...appeal, question: { ...appeal.question, trading: false } }));
  return [deals, docket(others, DOCKETS.others), docket(fewEach.map(appealFor), DOCKETS.openings)];
}

/** Hears a docket. Each appeal has a share of the turns by its weight, and leaves what it does not need to the rest. */
export function* rulingsOn({ appeals, turns }: Docket): Generator<Ruling> {
  let turnsLeft = turns;
  for (const [place, appeal] of appeals.entries()) {
    const share = appeal.weight / appeals.slice(place).reduce((sum, { weight }) => sum + weight, 0);
    const { suspects, opening, question } = appeal;
    const { gaps, turns: spent } = compare(question, share * turnsLeft);
    turnsLeft -= spent;
    const findings = suspects.flatMap((suspect) => findingOf(suspect, gaps[suspect.decision.seat]) ?? []);
    yield { ...appeal, gaps, findings, missedTrade: opening ? missedTradeOf(opening, gaps) : null };
  }
}

/** Each suspect alone, but an offer together with its acceptance, which comes first: both are set against its refusal. */
function joined(suspects: readonly Suspect[]): Suspect[][] {
  const groups: Suspect[][] = [];
  for (const suspect of suspects) {
    const last = groups.at(-1);
    const isAnswer =
      last?.[0].decision.played[0].type === 'offer' && last[0].decision.step + 1 === suspect.decision.step;
    if (isAnswer) last.unshift(suspect);
    else groups.push([suspect]);
  }
  return groups;
}

function appealAgainst(suspects: readonly Suspect[]): Appeal {
  const [{ decision, outcome, foil, idle, loss }] = suspects;
  const { kind, before, step, seat } = decision;
  const isForDeed = (kind === 'purchase' || kind === 'bid') && Math.abs(loss) >= WEIGHTY;
  const question: Question = {
    taken: outcome,
    other: foil,
    seats: suspects.map((suspect) => suspect.decision.seat),
    trading: before.rules.trading && (kind === 'trade' || isForDeed),
    seed: step,
    idle: idle ? { seat, lastRound: idle.lastRound } : undefined,
  };
  // A gain counts for less than a loss, since it is the losses that a player learns from.
  const size =
    Math.max(...suspects.map((one) => Math.max(one.loss, -one.loss / 4))) + (isDeal(decision) ? DOUBT : 0);
  const care = Math.max(...question.seats.map((one) => careFor(before, one)));
  return { question, weight: care * size, suspects };
}

function appealFor(opening: Opening): Appeal {
  const { state, offer, gain } = opening;
  const seats = [offer.from, offer.to];
  const other = answered(state, offer, 'accept');
  const question = { taken: { state }, other, seats, apart: seats, trading: true, seed: state.step };
  return { question, weight: careFor(state, offer.from) * gain, suspects: [], opening };
}

function careFor({ players }: GameState, seat: Seat): number {
  return players[seat].bot === null ? PERSON : 1;
}
