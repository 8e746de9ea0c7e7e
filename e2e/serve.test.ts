import { describe, expect, test } from 'vitest';
import { describeWith, openTerminal, runCli, scratchFolder, useServer } from './harness/index.ts';

describe('freehold serve', () => {
  const server = useServer();

  test('listens on loopback unless told otherwise', () => {
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
  });

  test('sends scripts compressed, to be cached for ever', async () => {
    const page = await (await fetch(server.url)).text();
    const [script] = /_app\/immutable\/entry\/app[\w.-]+\.js/.exec(page);
    const { headers } = await fetch(`${server.url}/${script}`, { headers: { 'accept-encoding': 'br' } });
    expect(headers.get('content-encoding')).toBe('br');
    expect(headers.get('cache-control')).toContain('immutable');
  });

  test('sends pages with a content security policy that allows no inline script, and other guards', async () => {
    const { headers } = await fetch(`${server.url}/online`);
    expect(headers.get('content-security-policy')).toMatch(/script-src 'self'( 'sha256-[^']+')*(;|$)/);
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect(headers.get('referrer-policy')).toBe('same-origin');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  });

  test('sends pages drawn and compressed, with a title and a picture for their links', async () => {
    const response = await fetch(`${server.url}/new`, { headers: { 'x-forwarded-proto': 'https, http' } });
    const page = await response.text();
    expect(response.headers.get('content-encoding')).toBe('gzip');
    expect(page).toContain('Start the game');
    expect(page).toContain('property="og:title" content="New game"');
    expect(page).toContain(`content="${server.url.replace('http', 'https')}/link-picture.jpg"`);
    expect((await fetch(`${server.url}/link-picture.jpg`)).headers.get('content-type')).toBe('image/jpeg');
  });

  test("a room's page says nothing of the room", async () => {
    const [one, other] = ['a', 'b'].map((letter) => letter.repeat(20));
    const page = await (await fetch(`${server.url}/room/${one}`)).text();
    expect(page).toContain('property="og:title" content="Join the table"');
    expect(page).not.toContain(one);
    expect(await (await fetch(`${server.url}/room/${other}`)).text()).toBe(page);
  });

  test('names the scripts of a page in the page, not in its headers', async () => {
    const response = await fetch(`${server.url}/replay`);
    expect(response.headers.get('link')).toBeNull();
    expect(await response.text()).toMatch(/<link rel="modulepreload" href="\/_app\/immutable\/nodes\//);
  });

  test('names the cause when its database cannot be opened, but never a password', async () => {
    const url = `postgres://ada:secret@localhost/games?host=${encodeURIComponent(scratchFolder())}`;
    const { status, stderr } = await runCli(['serve', '--port', '0'], { env: { DATABASE_URL: url } });
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('cannot open the database at DATABASE_URL'),
    ]);
    expect(stderr).not.toContain('secret');
  });

  test('says so when its port is taken', async () => {
    const { port } = new URL(server.url);
    const { status, stderr } = await runCli(['serve', '--port', port]);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringContaining(`port ${port} is taken`),
    });
  });

  test('refuses an empty host', async () => {
    expect(await runCli(['serve', '--port', '0', '--host', ''])).toMatchObject({ status: 2 });
  });
});

describeWith('tmux')('freehold serve in a real terminal', () => {
  test('prints its address, and Ctrl+C stops it', async () => {
    const terminal = await openTerminal(['serve', '--port', '0']);
    const [url] = /http:\S+/.exec(await terminal.waitFor('Ctrl+C'));
    expect((await fetch(url)).status).toBe(200);
    await terminal.press('C-c');
    await terminal.waitForExit();
    await expect(fetch(url)).rejects.toThrow();
  });
});
