import { lookAtLobby, lookAtRatings } from '@freehold/table/remote';
import { openApp } from '@freehold/terminal';
import { drawRatings } from '@freehold/terminal/online';
import { printLine } from '@freehold/terminal/text';
import { printReport } from '../report/print-report.ts';
import { fail, originOf } from './server.ts';

/** The flags of `freehold lobby` and `freehold ratings`. */
export interface ListFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** Runs `freehold lobby`. */
export async function lobby(server: string | undefined, flags: ListFlags): Promise<void> {
  const origin = originOf(server);
  if (flags.json) printLine(JSON.stringify(await lookAtLobby(origin).catch(fail)));
  else await openApp({ screen: 'online', server: origin }, flags).catch(fail);
}

/** Runs `freehold ratings`. */
export async function ratings(server: string | undefined, { json }: ListFlags): Promise<void> {
  const profiles = await lookAtRatings(originOf(server)).catch(fail);
  if (json) printLine(JSON.stringify({ profiles }));
  else printReport(({ width }) => drawRatings(profiles, width));
}
