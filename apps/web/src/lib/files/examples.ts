import type { Example } from '@freehold/formats';
import { t } from '@freehold/i18n';

const URLS = import.meta.glob<string>('../../../../../examples/*.{yaml,jsonl,csv}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** One of the examples, as if it had been picked from a disk. */
export async function fetchExample({ file }: Pick<Example, 'file'>): Promise<File> {
  const response = await fetch(URLS[`../../../../../examples/${file}`]);
  if (!response.ok) throw new Error(t`The server answered ${response.status}.`);
  return new File([await response.blob()], file);
}
