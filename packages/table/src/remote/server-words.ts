import { translator } from '@freehold/i18n';

const translate = translator('server words');

/** A server's message, which is always English, in the player's language: whole, or else sentence by sentence. */
export function serverWords(message: string): string {
  return (
    translate(message) ??
    message
      .split(/(?<=\.) /)
      .map((sentence) => translate(sentence) ?? sentence)
      .join(' ')
  );
}
