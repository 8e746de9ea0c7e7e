import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { ERROR_STATUS } from '@freehold/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { projectPath, startServer } from '../harness/index.ts';
import { startSite } from './site.ts';

const page = readFileSync(projectPath('docs', 'routes.md'), 'utf8');

test("the service unit's command starts a server", async () => {
  const [, flags] = /^ExecStart=.* freehold serve (.*)$/m.exec(
    readFileSync(projectPath('docs', 'hosting.md'), 'utf8'),
  );
  const server = await startServer({ flags: flags.replace('9104', '0').split(' ') });
  onTestFinished(() => server.stop());
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
});

test("the routes' example plays a move", async () => {
  const { url } = await startSite();
  const example = /```js\n(.*?)```/s.exec(page)[1].replace('http://127.0.0.1:1904', url);
  const env = { ...process.env, FORCE_COLOR: '0' };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', example], {
    env,
  });
  expect(stdout).toBe('{ step: 1 }\n');
});

test('the page of routes gives every error its status', () => {
  const rows = [...page.matchAll(/^\| (\d{3}) +\|(.*)\|$/gm)];
  const listed = rows.flatMap(([, status, codes]) =>
    codes.match(/[a-z-]+/g).map((code) => [code, Number(status)]),
  );
  expect(Object.fromEntries(listed)).toEqual(ERROR_STATUS);
});
