import type { Example } from '@freehold/formats';
import { t, translated } from '@freehold/i18n';
import type { Caption } from '@freehold/narration';

const URLS = import.meta.glob<string>('../../../../../examples/*.{yaml,jsonl}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** An example's title and description, in the player's language. */
export function captionOf({ title, description }: Example): Caption {
  return { label: translated(title), help: translated(description) };
}

/** One of the examples, as if it had been picked from a disk. */
export async function fetchExample({ file }: Pick<Example, 'file'>): Promise<File> {
  const response = await fetch(URLS[`../../../../../examples/${file}`]);
  if (!response.ok) throw new Error(t`The server answered ${response.status}.`);
  return new File([await response.blob()], file);
}
