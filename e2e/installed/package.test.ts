import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { startServer } from '../harness/index.ts';
import { typeIn, useInstallation } from './installation.ts';

const installed = useInstallation();

test('the freehold command is on the path', async () => {
  expect(await typeIn(installed.cwd, 'npm exec --no -- freehold --version')).toBe(`${manifest.version}\n`);
});

test('it serves the web app', async () => {
  const server = await startServer(installed);
  onTestFinished(() => server.stop());
  const page = await (await fetch(server.url)).text();
  const [script] = /_app\/immutable\/entry\/app[\w.-]+\.js/.exec(page);
  expect((await fetch(`${server.url}/${script}`)).status).toBe(200);
});
