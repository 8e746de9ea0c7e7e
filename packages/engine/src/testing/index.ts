export { chanceFrom } from './chance.ts';
export { anyCommand, anyLegalCommand } from './commands.ts';
export { playChecked } from './games.ts';
export { given, holding } from './given.ts';
export { EDITION, randomPosition, TEST_BOARDS } from './positions.ts';
