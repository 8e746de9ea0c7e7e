import { t } from '@freehold/i18n';
import { lookAtLobby } from '@freehold/table/remote';
import { readPreferences, writePreferences } from '../files/preferences.ts';
import { printLine } from '../kit/text/printable.ts';
import { inWords } from '../table/learning/page.ts';
import { drawLobby } from '../table/online/listings.ts';

/** Prints a server's lobby as it is now. A server that refuses is thrown as a `RoomError`. */
export async function lobbyInLines(server = readPreferences().server): Promise<void> {
  printLine(inWords(drawLobby(await lookAtLobby(server), server, Infinity)));
  printLine(t`To sit down or watch: freehold join LINK. For a quick match: freehold match`);
  writePreferences({ server });
}
