import { existsSync } from 'node:fs';
import { BOARDS, RULE_SET_NAMES, type Board, type BoardName, type RuleSetName } from '@freehold/engine';
import { LIMITS, matchChoice, parseBoard } from '@freehold/formats';
import { fromFile, fromFlag } from './problem-failure.ts';
import { readBytes } from './read-bytes.ts';

/** The rule set that `--rules` names. */
export function ruleSetFromFlag(typed: string): RuleSetName {
  return fromFlag(matchChoice(typed, RULE_SET_NAMES, 'rule set'), '--rules');
}

/** The board that `--board` names: a built-in one, or a board file. */
export async function boardFromFlag(typed: string): Promise<Board> {
  const builtIn = matchChoice(typed, Object.keys(BOARDS) as BoardName[], 'board');
  const isPath = /[./\\]/.test(typed) || (!builtIn.ok && existsSync(typed));
  if (!isPath) return BOARDS[fromFlag(builtIn, '--board')];
  return fromFile(await parseBoard(readBytes(typed, LIMITS.documentBytes)), typed);
}
