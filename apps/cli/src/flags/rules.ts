import { optionsOn, RULE_SET_NAMES, RULE_SETS, type Board, type Position } from '@freehold/engine';
import { checkOptions, matchChoice, parseSettings } from '@freehold/formats';
import { OWN_BOARD } from '@freehold/table';
import { findBoard, printWarnings } from '@freehold/terminal/files';
import type { RuleFlags } from './game-flags.ts';
import { fromFlag } from './usage.ts';

/** What `--rules`, `--board` and `--set` come to. The board is as the rule set plays it, and brings its own options. */
export async function rulesFromFlags(
  flags: RuleFlags,
): Promise<Pick<Position, 'rules' | 'board' | 'options'>> {
  const { rules = 'classic', board = OWN_BOARD, options } = await readRuleFlags(flags);
  const game = { rules, options: optionsOn(board, rules, options), board: RULE_SETS[rules].boardFrom(board) };
  const problem = checkOptions(game);
  return problem ? fromFlag({ ok: false, problem }, flags.set ? '--set' : '--board') : game;
}

/** `--rules` and `--board` if they are given, and the options of `--set`. */
export async function readRuleFlags(
  flags: RuleFlags,
): Promise<Pick<Position, 'options'> & Partial<Pick<Position, 'rules' | 'board'>>> {
  const rules =
    flags.rules === undefined
      ? undefined
      : fromFlag(matchChoice(flags.rules, RULE_SET_NAMES, 'rule set'), '--rules');
  const board = flags.board === undefined ? undefined : await boardFromFlag(flags.board);
  const options = fromFlag(parseSettings(flags.set ?? [], rules ?? 'classic', board?.currency), '--set');
  return { rules, options, board };
}

async function boardFromFlag(typed: string): Promise<Board> {
  const { board, warnings } = fromFlag(await findBoard(typed), '--board');
  printWarnings(typed, warnings);
  return board;
}

/** Whether any flag about the rules is given. */
export function hasRuleFlags({ rules, board, set }: RuleFlags): boolean {
  return (rules ?? board ?? set) !== undefined;
}
