import {
  chartFor,
  formatMermaid,
  formatSvg,
  formatText,
  OVERVIEW,
  pictureOf,
  wholeChart,
  xstateConfig,
  type Chart,
} from '@freehold/diagram';
import { rulesFor } from '@freehold/engine';
import type { RuleFlags } from './flags/game-flags.ts';
import { hasRuleFlags, rulesFromFlags } from './flags/rules.ts';
import { usage } from './flags/usage.ts';

/** The flags of `freehold chart`. */
export interface ChartFlags extends RuleFlags {
  readonly format: 'text' | 'mermaid' | 'svg' | 'json' | 'xstate';
  readonly json?: boolean;
  readonly folded?: boolean;
}

async function chartFromFlags(flags: RuleFlags): Promise<Chart> {
  if (!hasRuleFlags(flags)) return wholeChart();
  const { rules, options, board } = await rulesFromFlags(flags);
  return chartFor({ rules: rulesFor(rules, options), board });
}

/** Prints the chart. With no flag about the rules, that is the whole machine. */
export async function printChart(flags: ChartFlags): Promise<void> {
  const { format, json, folded } = flags;
  if (folded && format !== 'svg') throw usage('--folded needs --format svg');
  if (json && format !== 'json') throw usage(`--json cannot go with --format ${format}`);
  if (format === 'xstate' && hasRuleFlags(flags))
    throw usage('--format xstate prints the one machine that serves all rules');
  const chart = await chartFromFlags(flags);
  const formats = {
    text: formatText,
    mermaid: formatMermaid,
    xstate: xstateConfig,
    svg: (): string => formatSvg(pictureOf(chart, folded ? OVERVIEW : 'detailed')),
    json: (): string => `${JSON.stringify(chart, null, 2)}\n`,
  };
  process.stdout.write(formats[format](chart));
}
