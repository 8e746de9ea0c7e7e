import { checkName } from '@freehold/formats';

/** The name to offer someone who has given none: their account's. */
export function usualName(): string {
  const account = process.env.USER ?? process.env.USERNAME ?? '';
  return checkName(account) ? 'Guest' : account[0].toUpperCase() + account.slice(1);
}
