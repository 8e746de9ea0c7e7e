import { createInterface } from 'node:readline/promises';
import { t } from '@freehold/i18n';
import { parseProfileLink, type ProfileLink } from '@freehold/protocol';
import { lookAtProfile, originForFriends, type OwnProfile } from '@freehold/table/remote';
import { Failure } from '@freehold/terminal/failure';
import { drawProfile, profileOn } from '@freehold/terminal/online';
import { printable, printLine } from '@freehold/terminal/text';
import { describeErasing, describeMoveLink, describeProfiles, describeReplacing } from '@freehold/views';
import { usage } from '../flags/usage.ts';
import { printReport } from '../report/print-report.ts';
import { fail, originOf } from './server.ts';

/** The flags of `freehold profile`. */
export interface ProfileFlags {
  readonly name?: string;
  readonly move?: boolean;
  readonly delete?: boolean;
  readonly yes?: boolean;
}

/** Runs `freehold profile`. `where` is a server's address, or a profile's link. */
export async function profile(where: string | undefined, flags: ProfileFlags): Promise<void> {
  const link = parseProfileLink(where ?? '');
  const asked = [flags.name !== undefined, flags.move, flags.delete, link].filter(Boolean);
  if (asked.length > 1) throw usage("give just one of --name, --move, --delete and a profile's link");
  await (link ? follow(link, flags) : manage(originOf(where), flags)).catch(fail);
}

async function manage(origin: string, flags: ProfileFlags): Promise<void> {
  const own = profileOn(origin);
  const page = await own.page();
  if (flags.name !== undefined) {
    await (page ? own.rename(flags.name) : own.make(flags.name));
    return show(own);
  }
  if (!page) {
    const message = t`you have no profile on ${origin}. ${describeProfiles()} To make one, add --name NAME`;
    throw new Failure({ code: 'no-profile', message });
  }
  if (flags.move) {
    printLine((await own.moveLink())((await originForFriends(origin)) ?? origin));
    printLine(describeMoveLink(), process.stderr);
  } else if (flags.delete) {
    await confirm(t`Delete the profile ${page.name}? ${describeErasing()}`, flags);
    await own.erase();
    printLine(t`Deleted the profile ${page.name}.`);
  } else printReport(({ width }) => drawProfile(page, width));
}

async function follow(link: ProfileLink, flags: ProfileFlags): Promise<void> {
  const page = await lookAtProfile(link.origin, link.profile);
  if (!link.code) return printReport(({ width }) => drawProfile(page, width));
  const own = profileOn(link.origin);
  const held = own.ticket();
  if (held && held.profile !== link.profile) await confirm(describeReplacing(held.name, page.name), flags);
  await own.takeOver(link);
  await show(own);
}

async function show(own: OwnProfile): Promise<void> {
  const page = await own.page();
  if (page) printReport(({ width }) => drawProfile(page, width));
}

/** Asks before what cannot be undone. With nobody to ask, only `--yes` agrees. */
async function confirm(question: string, { yes }: ProfileFlags): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY)
    throw new Failure({ code: 'not-confirmed', message: t`${question} To go on, add --yes` });
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await lines.question(printable(`${question}\n${t`Go on? (y/N)`} `)).catch(() => '');
  lines.close();
  if (!/^\s*y(es)?\s*$/i.test(answer))
    throw new Failure({ code: 'not-confirmed', message: t`nothing was changed` });
}
