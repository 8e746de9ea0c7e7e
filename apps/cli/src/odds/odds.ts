import { createPosition, rulesFor } from '@freehold/engine';
import { describeMethod } from '@freehold/narration';
import {
  isSimulated,
  landingOdds,
  returnsOf,
  SIMULATED_TURNS,
  stayUnder,
  type OddsQuestion,
  type Setting,
} from '@freehold/odds';
import { muted, printLine, wrapped } from '@freehold/terminal/text';
import type { RuleFlags } from '../flags/game-flags.ts';
import { rulesFromFlags } from '../flags/rules.ts';
import { describeSetting, printReport } from '../report/print-report.ts';
import { drawLandings } from './landings.ts';
import { drawReturns } from './returns.ts';

/** The flags of `freehold odds`. */
export interface OddsFlags extends RuleFlags, Required<OddsQuestion> {
  readonly json?: boolean;
}

/** Runs `freehold odds`. */
export async function odds(flags: OddsFlags): Promise<void> {
  const position = createPosition({ ...(await rulesFromFlags(flags)), players: [] });
  const setting = { board: position.board, rules: rulesFor(position.rules, position.options) };
  const question = { jail: stayUnder(setting, flags.jail), per: flags.per };
  if (flags.json) {
    printLine(JSON.stringify(oddsJson(setting, question)));
    return;
  }
  printReport((page) => [
    ...wrapped(muted(describeSetting(position)), page.width),
    ...(isSimulated(setting) ? wrapped(muted(describeMethod(setting)), page.width) : []),
    '',
    ...drawLandings(setting, question, page),
    ...drawReturns(setting, question.jail, page),
  ]);
}

function oddsJson(setting: Setting, question: Required<OddsQuestion>): object {
  const { squares, inJail } = landingOdds(setting, question);
  return {
    ...(isSimulated(setting) && { simulated: true, turns: SIMULATED_TURNS }),
    squares: squares.map((odds) => odds * 100),
    inJail: inJail * 100,
    groups: returnsOf(setting, question.jail).map(({ group, stages, deeds }) => ({
      id: group.id,
      stages,
      deeds,
    })),
  };
}
