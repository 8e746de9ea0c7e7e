#!/usr/bin/env node
import { description, version } from '../../../package.json';
import { declareAnalysis } from './commands/analysis.ts';
import { examples } from './commands/examples.ts';
import { declareFiles } from './commands/files.ts';
import { declareHosting } from './commands/hosting.ts';
import { declareLearning } from './commands/learning.ts';
import { declareOnline } from './commands/online.ts';
import { declarePlaying } from './commands/playing.ts';
import { withLanguage, withoutLanguage } from './flags/language.ts';
import { newProgram, runCommand } from './run-command.ts';

const program = withLanguage(newProgram('freehold'))
  .description(`${description}\nWith no command, it opens the menu; with --plain alone, a menu in lines.`)
  .version(version)
  .addHelpText(
    'after',
    examples('freehold play --players Ada,bot:expert', 'freehold serve', 'freehold help simulate'),
  );

declarePlaying(program);
declareLearning(program);
declareFiles(program);
declareAnalysis(program);
declareOnline(program);
declareHosting(program);

const words = process.argv.slice(2);
const opensMenu = withoutLanguage(words).every((word) => word === '--plain');
await runCommand(program, opensMenu ? ['menu', ...words] : words);
