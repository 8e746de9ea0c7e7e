import { foldRecord, type GameRecord } from '@freehold/engine';
import { formatRecord, parseRecord } from '@freehold/formats';
import { bookmarkAt, marksIn, type Bookmark } from '@freehold/table';
import type { Label } from '../archive.ts';
import { progressOf } from './progress.ts';
import { savesOf, type Game } from './same-game.ts';
import { claimSave, SaveWriter } from './save-writer.ts';
import { createSave, listSaves, renameSave, textOfSave } from './saves.ts';

/** A game from a file. */
export interface Incoming extends Label {
  readonly record: GameRecord;
}

/** A save, as it is compared with a file's game. */
export interface Known extends Game, Label {
  readonly id: string;
}

/** What became of a game: a new save, a save played on to where the file is, or nothing, as a save is level or ahead. */
export interface Imported {
  readonly id: string;
  readonly fate: 'added' | 'updated' | 'level' | 'behind';
}

/** A record as it is written after reading, since reading puts keys in an order of its own. */
function comparable(text: string): string {
  const parsed = parseRecord(text);
  return parsed.ok ? formatRecord(parsed.value.record) : 'damaged';
}

/** Every save. */
export async function knownGames(): Promise<Known[]> {
  const saves = await listSaves();
  return Promise.all(saves.map(async (save) => ({ ...save, text: comparable(await textOfSave(save.id)) })));
}

/** Stores the games of one archive, or of one file, without doubling any that is `known`. It keeps `known` current. */
export async function* importGames(games: readonly Incoming[], known: Known[]): AsyncGenerator<Imported> {
  const compared = games.map((game) => ({ ...game, text: comparable(formatRecord(game.record)) }));
  for (const [place, save] of savesOf(compared, known).entries()) {
    const game = compared[place];
    if (save && save.text.length >= game.text.length) {
      yield { id: save.id, fate: save.text === game.text ? 'level' : 'behind' };
    } else if (save && (await playOn(save, game))) {
      known[known.indexOf(save)] = { ...game, id: save.id, name: save.name ?? game.name };
      yield { id: save.id, fate: 'updated' };
    } else {
      const id = await createSave(game.record, game.name, game.playedAt, bookmarkWith(game.marks));
      known.push({ ...game, id });
      yield { id, fate: 'added' };
    }
  }
}

/** A bookmark that says nothing but a game's marks. */
function bookmarkWith(marks: Label['marks'] = []): Bookmark | undefined {
  return marks.length > 0 ? { ...bookmarkAt(0), marks: marksIn(marks) } : undefined;
}

/** Brings a save up to a file's game, unless another tab has changed it meanwhile. */
async function playOn(save: Known, { record, name, playedAt, marks = [] }: Incoming): Promise<boolean> {
  const claimed = await claimSave(save.id);
  if (!claimed || comparable(claimed.text) !== save.text) return false;
  const bookmark = bookmarkWith([...(claimed.progress?.bookmark?.marks ?? []), ...marks]);
  const progress = {
    ...progressOf(foldRecord(record), bookmark),
    playedAt: Math.max(playedAt, save.playedAt),
  };
  await new SaveWriter(save.id, claimed.token, { ...record, entries: [] }).write(record, progress);
  await renameSave(save.id, claimed.name ?? name ?? '');
  return true;
}
