import { ATLANTIC_CITY, GERMANY, MADRID, PARIS, type Board } from '@freehold/engine';
import { meaning } from '@freehold/i18n';

const NAME = meaning('the built-in board that a new game offers first')`atlantic-city`;

/** The board that the language's players know, or if it has none, the classic one. */
export const OWN_BOARD: Board = [GERMANY, MADRID, PARIS].find(({ name }) => name === NAME) ?? ATLANTIC_CITY;
