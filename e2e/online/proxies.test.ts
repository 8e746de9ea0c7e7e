import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { ROOMS_PATH } from '@freehold/protocol';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  describeWith,
  findProgram,
  freePort,
  projectPath,
  scratchFolder,
  selfSigned,
  useServer,
} from '../harness/index.ts';
import { PATIENTLY } from './caller.ts';

const HOST = 'games.example.org';
const manual = readFileSync(projectPath('docs', 'hosting.md'), 'utf8');

/** What each proxy needs round the manual's text to run in a folder, on one port of loopback, asking nobody for a certificate. */
const PROXIES = {
  nginx(site, folder, port) {
    const { cert, key } = selfSigned(folder);
    const own = site
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('/etc/ssl/games.pem', cert)
      .replace('/etc/ssl/games.key', key);
    const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (use) => `${use}_temp_path ${use};`,
    );
    return {
      words: ['-p', folder, '-e', 'stderr', '-c', 'settings'],
      settings: `daemon off; master_process off; pid pid; events {} http { access_log off; ${spools.join(' ')} ${own} }`,
    };
  },
  caddy(site, _folder, port) {
    const local = ['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
    return {
      words: ['run', '--adapter', 'caddyfile', '--config', 'settings'],
      settings: ['{', ...local, 'default_bind 127.0.0.1', `https_port ${port}`, '}', site].join('\n'),
    };
  },
};

/** Starts a proxy until the test ends, and gives the function that makes a request through it. */
async function startProxy(name, server) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const site = manual
    .split(`\`\`\`${name}\n`)[1]
    .split('```')[0]
    .replace('127.0.0.1:1904', new URL(server.url).host);
  const { words, settings } = PROXIES[name](site, folder, port);
  writeFileSync(join(folder, 'settings'), settings);
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const proxy = spawn(findProgram(name), words, { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const log = text(proxy.stderr);
  onTestFinished(() => proxy.kill('SIGKILL') && log);

  async function ask(path, body, token = '') {
    const host = `${HOST}:${port}`;
    const headers = {
      host,
      origin: `https://${host}`,
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
    };
    const tls = { servername: HOST, rejectUnauthorized: false, agent: false };
    const asking = request({ host: '127.0.0.1', port, path, method: body ? 'POST' : 'GET', headers, ...tls });
    return (await once(asking.end(JSON.stringify(body)), 'response'))[0];
  }
  await vi.waitUntil(async () => {
    if (proxy.exitCode !== null) throw new Error(await log);
    return ask('/api/health').catch(() => null);
  }, PATIENTLY);
  return ask;
}

const server = useServer({ flags: ['--behind-proxy'] });

for (const name of Object.keys(PROXIES)) {
  describeWith(name, 'openssl')(`behind the manual's ${name}`, () => {
    test('every page opens, and a room streams as things happen', async () => {
      const ask = await startProxy(name, server);
      const { room, token } = await json(await ask(ROOMS_PATH, { name: 'Ada' }));
      for (const path of ['/', '/new', '/online', '/odds', '/chart', '/replay', '/play/a', `/room/${room}`]) {
        expect([path, (await ask(path)).statusCode]).toEqual([path, 200]);
      }
      const home = await ask('/');
      expect(await text(home)).toContain(`content="https://${home.req.getHeader('host')}/link-picture.jpg"`);

      let heard = '';
      const stream = await ask(`${ROOMS_PATH}/${room}/events`, undefined, token);
      stream.on('data', (chunk) => (heard += chunk)).on('error', () => {});
      await ask(`${ROOMS_PATH}/${room}/actions`, { action: 'say', text: 'hello' }, token);
      await expect.poll(() => heard).toContain('"name":"Ada","text":"hello"');
      expect(heard).toContain('"you":0');
    });
  });
}
