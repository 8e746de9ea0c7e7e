import { checkName } from '@freehold/formats';
import { capitalized, t } from '@freehold/i18n';

/** The name to offer someone who has given none: their account's. */
export function usualName(): string {
  const account = process.env.USER ?? process.env.USERNAME ?? '';
  return checkName(account) ? t`Guest` : capitalized(account);
}
