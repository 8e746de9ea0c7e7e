import { meaning } from '@freehold/i18n';

/** The name of the built-in board that the language's players know. */
export const OWN_BOARD = meaning('the built-in board that a new game offers first')`atlantic-city`;
