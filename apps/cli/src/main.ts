#!/usr/bin/env node
import { description, version } from '../../../package.json';
import { declareChart } from './commands/chart.ts';
import { declareConvert } from './commands/convert.ts';
import { examples } from './commands/examples.ts';
import { declareJoin } from './commands/join.ts';
import { declareMenu } from './commands/menu.ts';
import { declareOdds } from './commands/odds.ts';
import { declarePlay } from './commands/play.ts';
import { declareReplay } from './commands/replay.ts';
import { declareReview } from './commands/review.ts';
import { declareServe } from './commands/serve.ts';
import { declareShow } from './commands/show.ts';
import { declareSimulate } from './commands/simulate.ts';
import { declareVerify } from './commands/verify.ts';
import { newProgram, runCommand } from './run-command.ts';

const program = newProgram('freehold')
  .description(`${description}\nWith no command, it opens the menu; with --plain alone, a menu in lines.`)
  .version(version)
  .addHelpText(
    'after',
    examples('freehold play --players Ada,bot:expert', 'freehold serve', 'freehold help simulate'),
  );

declareMenu(program);
declarePlay(program);
declareShow(program);
declareConvert(program);
declareVerify(program);
declareReplay(program);
declareChart(program);
declareSimulate(program);
declareOdds(program);
declareReview(program);
declareServe(program);
declareJoin(program);

const words = process.argv.slice(2);
await runCommand(program, words.every((word) => word === '--plain') ? ['menu', ...words] : words);
