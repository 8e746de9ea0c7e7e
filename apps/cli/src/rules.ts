import { foldRecord, rulesFor, type GameState } from '@freehold/engine';
import { guideTo, matchTopic } from '@freehold/learning/guide';
import { drawGuide } from '@freehold/terminal/learning';
import { readGameFile } from './flags/game-file.ts';
import type { RuleFlags } from './flags/game-flags.ts';
import { rulesFromFlags } from './flags/rules.ts';
import { usage } from './flags/usage.ts';
import { printReport } from './report/print-report.ts';

/** The flags of `freehold rules`. */
export interface RulesFlags extends RuleFlags {
  readonly game?: string;
}

/** Runs `freehold rules`. */
export async function rules(typed: string, flags: RulesFlags): Promise<void> {
  const topic = typed.trim() === '' ? null : matchTopic(typed);
  if (topic && !topic.ok) throw usage(topic.problem.message);
  const guide = guideTo(await gameOf(flags), topic?.value);
  printReport(({ width }) => drawGuide(guide, width));
}

async function gameOf(flags: RulesFlags): Promise<Pick<GameState, 'board' | 'rules'>> {
  if (flags.game !== undefined) return foldRecord((await readGameFile(flags.game, flags)).record);
  const { rules: name, options, board } = await rulesFromFlags(flags);
  return { board, rules: rulesFor(name, options) };
}
