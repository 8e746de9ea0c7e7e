import type { Word } from '../words/word.ts';

/** The words that plain mode has at every table besides those of play itself. */
export const PLAIN_ADD_ONS: readonly Word[] = [];
