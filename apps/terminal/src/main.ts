#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { declareServe } from './commands/serve.ts';

const program = new Command('freehold').description(manifest.description).version(manifest.version);

declareServe(program);

await program.parseAsync();
