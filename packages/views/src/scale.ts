import {
  ATLANTIC_CITY,
  layoutOf,
  MAX_AMOUNT,
  optionNamesOf,
  OPTIONS,
  optionsOn,
  RULE_SETS,
  type Board,
  type Money,
  type Options,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { formatMoney } from '@freehold/narration';
import type { Setup } from '@freehold/table';
import { withOptions, withPresetsKept } from './presets.ts';

type GameChoice = Pick<Setup, 'rules' | 'board' | 'options'>;

/** Starting cash that does not suit a board's prices, and the sums that would. */
export interface ScaleWarning {
  readonly text: string;
  /** What taking `fitting` does, as the label of a button. */
  readonly remedy: string;
  readonly fitting: Partial<Options>;
}

/** Standard cash buys about seven average deeds. Under two, or over seventy, is no longer the same game. */
const DEEDS_BOUGHT = { least: 2, most: 70 };
const SCALED = ['startingCash', 'salary', 'jailFine'] as const;

function suits(cash: Money, meanPrice: number): boolean {
  return cash >= DEEDS_BOUGHT.least * meanPrice && cash <= DEEDS_BOUGHT.most * meanPrice;
}

/** The board's own sums if they suit it, and otherwise the standard ones, times a round number. */
function fittingSums({ rules, board }: GameChoice, meanPrice: number): Partial<Options> {
  const own = optionsOn(board, rules);
  const factor = Number((meanPrice / layoutOf(ATLANTIC_CITY).averagePrice).toPrecision(1));
  const isOwnFit = board.options?.startingCash !== undefined && suits(board.options.startingCash, meanPrice);
  return Object.fromEntries(
    SCALED.filter((name) => name in own).map((name) => [
      name,
      isOwnFit ? own[name] : scaled(OPTIONS[name].default, factor),
    ]),
  );
}

/** A warning if a game's starting cash is far out of scale with its board's deeds; otherwise `null`. */
export function scaleWarning(game: GameChoice): ScaleWarning | null {
  const { rules, board, options } = game;
  const { startingCash } = optionsOn(board, rules, options);
  const { prices, averagePrice: meanPrice } = layoutOf(RULE_SETS[rules].boardFrom(board));
  if (startingCash === undefined || !(meanPrice > 0) || suits(startingCash, meanPrice)) return null;
  const fitting = fittingSums(game, meanPrice);
  if (fitting.startingCash === startingCash) return null;
  const [cash, dearest, fit] = [startingCash, Math.max(...prices), fitting.startingCash ?? 0].map((sum) =>
    formatMoney(game, sum),
  );
  return {
    text:
      startingCash < DEEDS_BOUGHT.least * meanPrice
        ? t`Players start with only ${cash}, on a board whose deeds cost up to ${dearest}. ${fit} would suit it.`
        : t`Players start with ${cash}, on a board whose dearest deed costs only ${dearest}. ${fit} would suit it.`,
    remedy: 'jailFine' in fitting ? t`Scale cash, salary and fine` : t`Scale cash and salary`,
    fitting,
  };
}

/** A set-up with the sums that suit its board. Handicaps keep their proportion. */
export function scaledToBoard(setup: Setup): Setup {
  const fitting = scaleWarning(setup)?.fitting ?? {};
  return withHandicapsKept(setup, { ...setup, options: withOptions(setup, fitting) });
}

/**
 * A set-up on another board, with the same presets. If the starting cash changes with the board, handicaps and chosen
 * sums, such as a seeded pot, keep their proportion to it.
 */
export function withBoard(setup: Setup, board: Board): Setup {
  const moved = { ...setup, board, options: withPresetsKept(setup, board) };
  const factor = cashIn(setup) && cashIn(moved) ? cashIn(moved) / cashIn(setup) : 1;
  const sums = optionNamesOf('classic')
    .filter((name) => OPTIONS[name].kind === 'money' && name !== 'startingCash' && setup.options[name])
    .map((name) => [name, scaled(setup.options[name] as Money, factor)]);
  return withHandicapsKept(setup, { ...moved, options: { ...moved.options, ...Object.fromEntries(sums) } });
}

function cashIn({ board, options }: GameChoice): Money {
  return optionsOn(board, 'classic', options).startingCash ?? 0;
}

function scaled(sum: Money, factor: number): Money {
  return Math.min(Math.max(Math.round(sum * factor), 1), MAX_AMOUNT);
}

/** A handicap that is nearer to the new starting cash than to the old is on the new scale already. */
function withHandicapsKept(before: Setup, after: Setup): Setup {
  const [from, to] = [before, after].map(cashIn);
  if (!from || !to) return after;
  const distance = (cash: Money, usual: Money): number => Math.abs(Math.log(cash / usual));
  const players = after.players.map(({ cash, ...seat }) => {
    if (cash === undefined) return seat;
    const isOfOldScale = distance(cash, from) < distance(cash, to);
    return { ...seat, cash: isOfOldScale ? Math.min(Math.round((cash * to) / from), MAX_AMOUNT) : cash };
  });
  return { ...after, players };
}
