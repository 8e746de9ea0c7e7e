import {
  buildsTo,
  layoutOf,
  levelAfter,
  takesBuildings,
  type Deed,
  type GroupLayout,
  type Level,
  type Money,
  type SquareIndex,
} from '@freehold/engine';
import { stayUnder, type JailStay, type Setting } from './chain.ts';
import { trafficPerTurn } from './landing-odds.ts';
import { memory } from './memory.ts';
import { rentFrom, type Traffic } from './traffic.ts';

/** What an investment costs and earns. Time is counted in rivals' turns, so three rivals make three a round. */
export interface Return {
  /** List prices and buildings. */
  readonly cost: Money;
  /** Expected from one rival in one turn. */
  readonly rent: Money;
  /** Turns until the rent has repaid the cost; `Infinity` if it earns nothing. */
  readonly payback: number;
}

/** The returns of one deed. */
export interface DeedReturns {
  readonly square: SquareIndex;
  /** Bare, and without the rest of its group. */
  readonly alone: Return;
  /** For a street, by the times that it was built on, with the whole group held. For another deed, with one, two or more of its group held. */
  readonly stages: readonly Return[];
}

/** The returns of one group. */
export interface GroupReturns {
  readonly group: GroupLayout;
  readonly deeds: readonly DeedReturns[];
  /** For streets, the level of each stage. */
  readonly levels: readonly Level[];
  /** For streets, all of them at each level. For other deeds, one, two or more average deeds of the group. */
  readonly stages: readonly Return[];
}

const remember = memory<readonly GroupReturns[]>();

/** The expected rent and payback of every deed and group, in the order of `layout.groups`. Worked out once. */
export function returnsOf(setting: Setting, jail: JailStay = 'short'): readonly GroupReturns[] {
  return remember(setting, stayUnder(setting, jail), () => {
    const traffic = trafficPerTurn(setting, jail);
    return layoutOf(setting.board).groups.map((group) => {
      const deeds = group.squares.map((square) => deedReturns(setting, group, square, traffic[square]));
      const stages = groupStages(group, deeds);
      const levels =
        group.kind === 'street' ? stages.map((_, builds) => levelAfter(setting.rules, builds)) : [];
      return { group, deeds, levels, stages };
    });
  });
}

function deedReturns(
  { board, rules }: Setting,
  group: GroupLayout,
  square: SquareIndex,
  traffic: Traffic,
): DeedReturns {
  const deed = board.squares[square] as Deed;
  const earning = (cost: Money, figure: number): Return =>
    returnOn(cost, rentFrom(traffic, deed.kind, figure));
  if (deed.kind === 'street') {
    const top = takesBuildings(deed) ? buildsTo(rules, rules.topLevel) : 0;
    const stages = Array.from({ length: top + 1 }, (_, builds) => {
      const rent = deed.rents[levelAfter(rules, builds)];
      return earning(
        deed.price + builds * deed.houseCost,
        builds === 0 && rules.wholeGroups ? rent * 2 : rent,
      );
    });
    return {
      square,
      alone: group.squares.length > 1 ? earning(deed.price, deed.rents[0]) : stages[0],
      stages,
    };
  }
  const figures = deed.kind === 'railroad' ? deed.rents : deed.multipliers;
  const stages = group.squares.map((_, others) =>
    earning(deed.price, figures[Math.min(others, figures.length - 1)]),
  );
  return { square, alone: stages[0], stages };
}

function groupStages(group: GroupLayout, deeds: readonly DeedReturns[]): Return[] {
  return deeds[0].stages.map((_, stage) => {
    const held = group.kind === 'street' ? 1 : (stage + 1) / deeds.length;
    const total = (figure: 'cost' | 'rent'): Money =>
      held * deeds.reduce((sum, deed) => sum + deed.stages[stage][figure], 0);
    return returnOn(total('cost'), total('rent'));
  });
}

function returnOn(cost: Money, rent: Money): Return {
  return { cost, rent, payback: rent > 0 ? cost / rent : Infinity };
}
