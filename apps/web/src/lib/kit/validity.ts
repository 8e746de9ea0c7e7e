import type { Attachment } from 'svelte/attachments';

/** Keeps a form from being sent while one of its inputs has an error. */
export function validity(error: string | null | undefined): Attachment<HTMLInputElement> {
  return (input) => input.setCustomValidity(error ?? '');
}
