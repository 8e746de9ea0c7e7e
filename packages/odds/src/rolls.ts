import {
  ATLANTIC_CITY,
  createPosition,
  initialState,
  playInPlace,
  seededLuck,
  type Board,
  type Fact,
  type Rules,
} from '@freehold/engine';
import { readyToRoll } from './ready.ts';
import { throwsOf } from './throws.ts';

/** What matters about a player before a roll, besides their square. */
export type Before = { readonly doubles: number } | { readonly failedRolls: number };

/** What one kind of throw does. */
export interface Outcome {
  readonly chance: number;
  readonly total: number;
  /** How far the piece moves; `null` if it ends in jail without moving. */
  readonly steps: number | null;
  /** The rolls that the player has then failed in jail. */
  readonly failedRolls: number;
  readonly rollsAgain: boolean;
}

/** A ring on which no square does anything, so that only the roll is seen. */
function bareRing(hasJail: boolean): Board {
  const squares = [
    { kind: 'go', name: 'go' },
    { kind: hasJail ? 'jail' : 'blank', name: 'other' },
  ] as const;
  return { ...ATLANTIC_CITY, groups: [], squares };
}

/** What each throw does from a standing. The chart plays them, so doubles and jail have no second model here. */
export function outcomesOf(rules: Rules, hasJail: boolean, before: Before): Outcome[] {
  const isJailed = 'failedRolls' in before;
  const roller = { name: '', inJail: isJailed, jailRolls: isJailed ? before.failedRolls : 0 };
  const start = {
    ...initialState(createPosition({ board: bareRing(hasJail), players: [roller, ''] })),
    rules,
  };
  return throwsOf(rules).map(({ chance, total, dice }) => {
    const state = readyToRoll(start, 0, isJailed ? 0 : before.doubles);
    const facts: Fact[] = [];
    playInPlace({ state, luck: seededLuck(0, { dice: [dice] }), facts }, { type: 'roll', seat: 0 });
    return {
      chance,
      total,
      steps: facts.find((fact) => fact.type === 'moved')?.steps ?? null,
      failedRolls: state.players[0].jailRolls,
      rollsAgain: facts.some(({ type }) => type === 'extra-roll-earned'),
    };
  });
}
