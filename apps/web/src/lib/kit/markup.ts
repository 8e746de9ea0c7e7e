import type { Part } from '@freehold/i18n';
import type { Snippet } from 'svelte';

/** A part of a phrase that `Sentence` draws as an element of its own, or as a snippet. */
export type MarkedPart = Part & { readonly tag?: 'b' | 'bdi' | 'code' | 'kbd'; readonly snippet?: Snippet };

/** Text in an element, for a hole of `say`. */
export function tagged(tag: MarkedPart['tag'], text: string): MarkedPart[] {
  return [{ kind: 'text', text, tag }];
}

/** A snippet, for a hole of `say`. */
export function drawn(snippet: Snippet): MarkedPart[] {
  return [{ kind: 'text', text: '', snippet }];
}
