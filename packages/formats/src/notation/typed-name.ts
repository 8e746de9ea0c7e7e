import { t } from '@freehold/i18n';
import { problemOf, reject, type Problem } from '../problem.ts';
import { cleanName } from '../text/fold.ts';
import { assertName } from './players.ts';

/** Fillers, joiners and blanks. Unicode counts some of them as letters or pictures. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/gu;

/**
 * What is wrong with a newly typed name, beside those already at the table; `null` if nothing is. It is stricter than
 * the check of a file, which must go on opening. The name to keep is `cleanName` of it.
 */
export function checkName(name: string, otherNames: readonly string[] = []): Problem | null {
  const asSeen = (text: string): string => cleanName(text.replace(UNSEEN, ''));
  return problemOf(() => {
    assertName(cleanName(name), otherNames);
    if (asSeen(name) === '') reject('bad-name', t`This name is invisible: it needs a letter or a digit.`);
    assertName(asSeen(name), otherNames.map(asSeen));
  });
}
