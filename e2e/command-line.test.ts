import { expect, test } from 'vitest';
import manifest from '../package.json';
import { describeWith, openTerminal, runCli, startCli } from './harness/index.ts';

test('--version prints the version of the package', async () => {
  expect(await runCli(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('the help of every command shows an example of it', async () => {
  const { stdout } = await runCli(['--help']);
  const listed = stdout.slice(stdout.indexOf('Commands:')).matchAll(/^ {2}(?!help)([a-z]+)/gm);
  const names = [...listed].map(([, name]) => name);
  expect(names).toContain('serve');
  for (const name of names) {
    const help = await runCli([name, '--help']);
    expect(help).toMatchObject({ status: 0, stdout: expect.stringMatching(`\\$ .*freehold ${name}`) });
  }
});

test.each([
  [['sevre'], 'Did you mean serve?'],
  [['serve', '--prot', '1'], 'Did you mean --port?'],
  [['serve', '--port', 'eighty'], 'a whole number from 0 to 65535'],
  [['serve', '--port'], 'argument missing'],
  [['serve', 'now'], 'too many arguments'],
  [['help', 'nothing'], 'name one of the commands'],
])('wrong usage, %j, exits with 2 and says what is wrong', async (words, cause) => {
  expect(await runCli(words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('with --json, wrong usage is one JSON value on standard output', async () => {
  const { status, stdout, stderr } = await runCli(['sevre', '--json']);
  expect({ status, stderr }).toEqual({ status: 2, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({ error: { code: 'usage', message: expect.stringContaining('sevre') } });
});

test('control characters in an argument do not reach the terminal', async () => {
  const { stderr } = await runCli(['\u001b[2J\u009b']);
  expect(stderr).toContain(String.raw`'\u001b[2J\u009b'`);
});

test('a reader that closes the pipe early is no failure', async () => {
  const { child, printed, ended } = startCli(['--help']);
  child.stdout.destroy();
  expect({ status: await ended, stderr: printed.stderr }).toEqual({ status: 0, stderr: '' });
});

describeWith('tmux')('in a real terminal', () => {
  test('wrong usage points to the help of its command', async () => {
    const terminal = await openTerminal(['serve', '--nothing']);
    await terminal.waitFor("See 'freehold serve --help'.");
    expect(await terminal.waitForExit()).toBe(2);
  });
});
