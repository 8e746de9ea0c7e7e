import type { Prospect } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { formatMoney } from './money.ts';
import { type Cast } from './phrase.ts';

/** What a square that may be chosen holds, in a few words: "Rent $26". */
function describeLanding(cast: Pick<Cast, 'board'>, { meets, amount }: Prospect): string {
  const sum = formatMoney(cast, amount);
  switch (meets) {
    case 'rent':
      return t`Rent ${sum}`;
    case 'tax':
      return t`Tax ${sum}`;
    case 'sale':
      return t`For sale at ${sum}`;
    case 'prize':
      return t`Collect ${sum}`;
    case 'card':
      return t`Draw a card`;
    case 'jail':
      return t`Locked up`;
    case 'nothing':
      return t`Nothing to pay`;
  }
}

/** The same, with any salary on the way. */
export function describeProspect(cast: Pick<Cast, 'board'>, prospect: Prospect): string {
  const landing = describeLanding(cast, prospect);
  return prospect.salary > 0 ? t`${landing}, salary ${formatMoney(cast, prospect.salary)}` : landing;
}
