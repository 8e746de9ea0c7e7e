import {
  applyEntry,
  copyState,
  couldBuild,
  current,
  isStep,
  namesSquare,
  openingState,
  type Command,
  type GameRecord,
  type GameState,
  type Offer,
  type Seat,
  type Step,
} from '@freehold/engine';

/** What a decision is about. `raising` is the choice of what to sell or mortgage for a debt. */
export type DecisionKind = 'purchase' | 'bid' | 'trade' | 'building' | 'raising' | 'jail' | 'route' | 'card';

/** One choice by one player. It may take many steps, as selling a group's houses does. */
export interface Decision {
  readonly kind: DecisionKind;
  readonly seat: Seat;
  /** Its first step and its last. */
  readonly step: number;
  readonly lastStep: number;
  readonly played: readonly Command[];
  readonly before: GameState;
  /** After an offer, this is once it was accepted. After a roll in jail, it is before the dice fell. */
  readonly after: GameState;
}

const CLOSING: readonly Command['type'][] = ['end', 'buy', 'decline', 'bid', 'pass', 'keep'];
const BIDDING: readonly Command['type'][] = ['bid', 'pass', 'sell', 'mortgage'];
const HAGGLING_ROUNDS = 3;

/** The decisions of a game, in order. Moves that had no alternative or changed nothing are left out. */
export function* decisionsIn({ header, entries }: GameRecord): Generator<Decision> {
  const state = openingState(header);
  const steps = entries.filter(isStep);
  let open: { before: GameState; played: Command[] } | null = null;
  let place = 0;
  for (const entry of entries) {
    if (isStep(entry)) open ??= { before: copyState(state), played: [] };
    applyEntry(state, entry);
    if (!open || !isStep(entry)) continue;
    const { before, played } = open;
    const { seat, type } = entry.command;
    const next: Step | undefined = steps[++place];
    played.push(entry.command);
    if (goesOn(before, state, entry.command, next?.command)) continue;
    open = null;
    const kind = kindOf(before, played, steps, place);
    if (!kind) continue;
    const after = type === 'roll' ? before : copyState(state);
    if (type === 'offer' || type === 'counter') applyEntry(after, next);
    yield { kind, seat, step: before.step + 1, lastStep: entry.step, played, before, after };
  }
}

/** A decision goes on after a command that only manages property, if the same player then does more in that wait. */
function goesOn(before: GameState, now: GameState, command: Command, next: Command | undefined): boolean {
  const isSameWait = before.wait?.to === now.wait?.to && before.wait?.seat === now.wait?.seat;
  if (!namesSquare(command.type) || !isSameWait || next?.seat !== command.seat) return false;
  return namesSquare(next.type) || CLOSING.includes(next.type);
}

/** `later` is the place of the step that follows what was played. */
function kindOf(
  before: GameState,
  played: Command[],
  steps: readonly Step[],
  later: number,
): DecisionKind | null {
  const { type, seat } = played[played.length - 1];
  switch (type) {
    case 'roll':
      return before.players[seat].inJail && before.rules.bail ? 'jail' : null;
    case 'pay-fine':
    case 'use-card':
      return 'jail';
    case 'buy':
    case 'decline':
      return 'purchase';
    case 'move':
      return 'route';
    case 'pay':
    case 'draw':
      return 'card';
    case 'bid':
      return bidsAgain(steps, later - 1, seat) ? null : 'bid';
    case 'pass':
      return 'bid';
    case 'offer':
    case 'counter':
      return steps[later]?.command.type === 'accept' ? 'trade' : null;
    case 'accept':
    case 'reject':
      if (before.wait?.to !== 'offer') return null;
      return type === 'reject' && tradesSoon(steps, later, current(before, 'offer')) ? null : 'trade';
    case 'end':
      return played.length > 1 || before.players[seat].deeds.some((deed) => !couldBuild(before, seat, deed))
        ? 'building'
        : null;
    case 'build':
    case 'sell':
    case 'mortgage':
    case 'unmortgage':
      return before.wait?.to === 'debt' ? 'raising' : 'building';
    case 'keep':
      return played.length > 1 ? 'building' : null;
    case 'bankrupt':
    case 'resign':
    case 'withdraw':
    case 'propose-stop':
      return null;
  }
}

/** Only a player's last word in an auction counts. */
function bidsAgain(steps: readonly Step[], from: number, seat: Seat): boolean {
  for (let place = from; place < steps.length && BIDDING.includes(steps[place].command.type); place++) {
    if (place > from && steps[place].command.seat === seat) return true;
    if (steps[place].facts.some(({ type }) => type === 'auction-closed')) return false;
  }
  return false;
}

/** A refusal that is soon followed by a trade between the same two was only haggling. */
function tradesSoon(steps: readonly Step[], from: number, offer: Offer): boolean {
  const isParty = (seat: Seat): boolean => seat === offer.from || seat === offer.to;
  for (let place = from, rounds = 0; place < steps.length && rounds <= HAGGLING_ROUNDS; place++) {
    for (const fact of steps[place].facts) {
      if (fact.type === 'round-started') rounds++;
      if (fact.type === 'offer-accepted' && isParty(fact.from) && isParty(fact.to)) return true;
    }
  }
  return false;
}
