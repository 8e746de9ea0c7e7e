import { positionValues } from '@freehold/bots';
import type { Command, GameRecord, Seat } from '@freehold/engine';
import { chancesAtRoll } from '../chances/chances.ts';
import { alternativesTo, glimpsesOf, outcomeOf, type Alternative, type Branch } from './alternatives.ts';
import { decisionsIn, type Decision } from './decisions.ts';
import { leastFor } from './grades.ts';

/** A decision that the model thinks much worse, or much better, than an alternative. */
export interface Suspect {
  readonly decision: Decision;
  /** Those that look better; for praise, the one to compare it with. */
  readonly alternatives: readonly Alternative[];
  readonly outcome: Branch;
  /** What the model and `expert`'s position value think that it cost; negative for one that may deserve praise. */
  loss: number;
  /** The larger of the two judges' figures, without its sign. Anything beyond it is put down to how `steady` plays. */
  most: number;
  /** For failing to build: the turns in a row that it went on for, and the round of the last. */
  idle: { turns: number; lastRound: number } | null;
}

const LEAST_LOSS = 0.002;
const LEAST_GAIN = 0.04;
/** How many of a seat's decisions are simulated. Arguable losses are counted apart, so that they crowd out no plain one. */
const MOST_LOSSES = { person: 6, bot: 3 };
const MOST_GAINS = { person: 3, bot: 1 };
/** A longer spell of not building starts another decision. */
const LONGEST_IDLE = 12;
/** Praise is for enterprise: not for turning down a bad idea, nor for a purchase that took no raising of money. */
const VENTURES: readonly Command['type'][] = ['mortgage', 'bid', 'offer', 'counter', 'accept', 'build'];

/** The few decisions worth simulating: people's first, and the worst first. It yields each step that it gets to. */
export function* suspectsIn(record: GameRecord): Generator<number, Suspect[]> {
  const all: Suspect[] = [];
  const idling = new Map<Seat, Suspect>();
  for (const decision of decisionsIn(record)) {
    const { seat, kind, before } = decision;
    const suspect = judged(decision);
    const spell = idling.get(seat);
    if (kind === 'building' && (suspect?.idle || builds(decision.played))) idling.delete(seat);
    if (suspect?.idle && spell?.idle && before.round - spell.decision.before.round < LONGEST_IDLE) {
      spell.loss += suspect.loss;
      spell.most += suspect.most;
      spell.idle = { turns: spell.idle.turns + 1, lastRound: before.round };
      idling.set(seat, spell);
    } else if (suspect) {
      all.push(suspect);
      if (suspect.idle) idling.set(seat, suspect);
    }
    yield decision.lastStep;
  }
  return shortList(
    all.filter((suspect) => Math.abs(suspect.loss) >= LEAST_LOSS && suspect.most >= leastFor(suspect)),
  );
}

/** The model and `expert`'s own position value have a say each. A trade is faulted only if the position value agrees. */
function judged(decision: Decision): Suspect | null {
  const { kind, seat, played, before } = decision;
  const all = alternativesTo(decision);
  if (all.length === 0) return null;
  const outcome = outcomeOf(decision);
  const [chance, value] = viewsOf(outcome, seat);
  const views = all
    .map((branch) => viewsOf(branch, seat))
    .map(([byModel, byValue]) => [byModel - chance, byValue - value]);
  const losses = views.map(([byModel, byValue]) =>
    Math.min((byModel + byValue) / 2, byValue > 0 || kind !== 'trade' ? 1 : 0),
  );
  const worst = Math.max(...losses);
  // Building is praised against building nothing, which comes first, and anything else against its best alternative.
  const foil = builds(played) ? 0 : losses.indexOf(worst);
  const gain = -Math.min(...views[foil]);
  if (isVenture(decision) && gain >= LEAST_GAIN && losses[foil] < 0 && worst < gain / 3)
    return { decision, alternatives: [all[foil]], outcome, loss: -gain, most: gain, idle: null };
  const isIdle = played.length === 1 && played[0].type === 'end';
  const better = all.filter(({ commands }, place) => losses[place] > 0 && (!isIdle || builds(commands)));
  if (better.length === 0 || (!isIdle && worst < LEAST_LOSS)) return null;
  const idle = isIdle ? { turns: 1, lastRound: before.round } : null;
  return { decision, alternatives: better, outcome, loss: worst, most: Math.max(...views.flat()), idle };
}

/** A player's chance on a branch, by the model and by the position value. */
function viewsOf(branch: Branch, seat: Seat): number[] {
  const glimpses = glimpsesOf(branch);
  return [chancesAtRoll, positionValues].map(
    (judge) => glimpses.reduce((sum, state) => sum + judge(state)[seat], 0) / glimpses.length,
  );
}

function isVenture({ kind, played }: Decision): boolean {
  return kind !== 'raising' && played.some(({ type }) => VENTURES.includes(type));
}

function shortList(suspects: Suspect[]): Suspect[] {
  const who = ({ decision: { before, seat } }: Suspect): 'person' | 'bot' =>
    before.players[seat].bot === null ? 'person' : 'bot';
  const taken = new Map<string, number>();
  return suspects
    .sort((one, other) => Math.abs(other.loss) - Math.abs(one.loss))
    .filter((suspect) => {
      const key = `${suspect.decision.seat} ${leastFor(suspect)}`;
      const count = taken.get(key) ?? 0;
      taken.set(key, count + 1);
      return count < (suspect.loss > 0 ? MOST_LOSSES : MOST_GAINS)[who(suspect)];
    })
    .sort(
      (one, other) =>
        Number(who(one) === 'bot') - Number(who(other) === 'bot') ||
        Number(one.loss < 0) - Number(other.loss < 0),
    );
}

function builds(commands: readonly Command[]): boolean {
  return commands.some(({ type }) => type === 'build');
}
