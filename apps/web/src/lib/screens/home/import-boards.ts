import { plural, t } from '@freehold/i18n';
import { addBoard, idOfTwin, isStored, isStoredBoard } from '$lib/files/boards/kept-boards.ts';
import { itemsIn } from './items-in.ts';
import { told, type Outcome } from './outcome.ts';

/** Keeps the boards of some archives, without doubling or replacing any that this browser has. */
export async function importBoards(files: readonly File[]): Promise<Outcome[]> {
  const counts = { added: 0, known: 0, unreadable: 0, unstored: 0 };
  for (const stored of await itemsIn(files)) {
    if (!isStoredBoard(stored)) counts.unreadable++;
    else if (idOfTwin(stored.board)) counts.known++;
    else {
      const id = addBoard(stored.board, Math.min(stored.editedAt, Date.now()));
      counts[isStored(id) ? 'added' : 'unstored']++;
    }
  }
  const { added, known, unreadable, unstored } = counts;
  return [
    ...told(added, 'good', t`Added ${plural(added, '# board', '# boards')}.`),
    ...told(known, 'info', t`Left out ${plural(known, '# board', '# boards')} that you have.`),
    ...told(
      unreadable,
      'danger',
      t`Left out ${plural(unreadable, '# board', '# boards')} that could not be read.`,
    ),
    ...told(
      unstored,
      'danger',
      t`This browser’s storage is full or blocked, and did not take ${plural(unstored, '# board', '# boards')}.`,
    ),
  ];
}
