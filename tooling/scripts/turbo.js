// Installs if need be, then runs tasks of turbo.json. Only failures are printed in full.
import './install.js';
import { runTool } from './run.js';

// The root package is left out: its scripts are the ones that call this.
runTool('turbo', ['run', '--filter=!freehold', '--output-logs=errors-only', ...process.argv.slice(2)], {
  // Standard output is left to the program that is being built.
  stdio: ['ignore', process.stderr, process.stderr],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_MESSAGE_DISABLED: '1' },
});
