import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

const [OLD_CODE, NEW_CODE] = ['_app/immutable/', '_app/immutable/next/'];

/**
 * A site in front of a test's server, until the test ends. After `upgrade` it serves the same app as a new release
 * would: under another version, with all its code at new addresses and none at the old.
 */
export async function upgradableSite(server: string): Promise<{ url: string; upgrade(): void }> {
  const { version } = await (await fetch(`${server}/_app/version.json`)).json();
  let upgraded = false;
  const site = createServer(async ({ url = '/' }, response) => {
    if (upgraded && url.includes(OLD_CODE) && !url.includes(NEW_CODE)) return response.writeHead(404).end();
    const fetched = await fetch(server + url.replace(NEW_CODE, OLD_CODE));
    const body = Buffer.from(await fetched.arrayBuffer()).toString('latin1');
    const served = upgraded ? body.replaceAll(OLD_CODE, NEW_CODE).replaceAll(version, `${version}1`) : body;
    response.writeHead(fetched.status, { 'content-type': fetched.headers.get('content-type') ?? '' });
    response.end(served, 'latin1');
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${(site.address() as AddressInfo).port}`,
    upgrade: () => (upgraded = true),
  };
}
