export {
  expectAccessible,
  HOME_NETWORK_HOST,
  launchBrowser,
  PHONE,
  screenshot,
  useBrowser,
} from './browser.ts';
export { projectPath, runCli, startCli } from './cli.ts';
export { freePort, selfSigned } from './network.ts';
export { newDatabase, restore, usePostgres } from './postgres.ts';
export { describeWith, findProgram } from './programs.ts';
export { scratchFolder } from './scratch.ts';
export { startServer, useServer } from './server.ts';
export { openTerminal, type Terminal } from './terminal.ts';
