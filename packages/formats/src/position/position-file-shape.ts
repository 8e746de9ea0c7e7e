import { DECK_NAMES, HOTEL, JAIL_ROLLS, OPTIONS, PIECES, RULE_SET_NAMES } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { BOARD_NAMES, boardFileShape } from '../board/board-file-shape.ts';
import { LIMITS } from '../limits.ts';
import { reject } from '../problem.ts';
import { list, object, variants } from '../shape/collections.ts';
import { FILE_KEYS } from '../shape/file-keys.ts';
import { choice, flag, orWord, rejectKind, squareName, text, whole } from '../shape/scalars.ts';
import { described, hinted, isMap, optional, shortOrFull, type Shape, type ValueOf } from '../shape/shape.ts';
import { quoted } from '../text/wording.ts';
import { laterAmount as money, lessonShape } from './lesson-file-shape.ts';
import { settingsShape } from './options.ts';
import { speedFace } from './speed-face.ts';
import { MOST_PLAYERS_READ } from './stored-position.ts';

const name = hinted(text(LIMITS.playerName), { type: ['string', 'integer'] });

const holding = object(
  {
    square: described('By index or by name.', squareName),
    houses: optional(whole(0, HOTEL), '5 is a hotel.'),
    hotel: optional(flag),
    mortgaged: optional(flag),
  },
  { name: 'square', level: 'houses', deed: 'square' },
);

const decks = list(choice(t`deck`, DECK_NAMES), 2 * LIMITS.cardsInDeck);

const jailCards: Shape<number | ValueOf<typeof decks>> = {
  schema: { ...decks.schema, type: ['array', 'integer'] },
  read: (value, key) => (typeof value === 'string' && /\d/.test(value) ? whole() : decks).read(value, key),
};

/** One deed, or a line of them. */
const deeds = hinted(text(LIMITS.commandLength), { type: ['string', 'integer'] });

const player = object(
  {
    name,
    piece: optional(hinted(text(LIMITS.playerName), { examples: PIECES })),
    bot: optional(text(LIMITS.cardText), 'The computer player in this seat. Without it, a person plays.'),
    cash: optional(money, 'Default: the option startingCash.'),
    at: optional(squareName, 'The square that they stand on. Default: Go.'),
    inJail: optional(flag, 'Implies the jail square.'),
    jailRolls: optional(whole(0, JAIL_ROLLS - 1), 'Failed rolls so far in this stay in jail.'),
    lapped: optional(flag, 'Has drawn a salary, which matters with lapBeforeBuying and speedDie.'),
    jailCards: optional(
      jailCards,
      'How many they hold, or the decks that they came from, longest held first.',
    ),
    owns: optional(
      hinted(list(shortOrFull(deeds, holding), LIMITS.squares), { type: ['array', 'string'] }),
      'Their deeds, such as Park Place (2 houses), Short Line (mortgaged).',
    ),
  },
  {
    money: 'cash',
    balance: 'cash',
    position: 'at',
    square: 'at',
    properties: 'owns',
    deeds: 'owns',
    token: 'piece',
  },
);

/** To YAML, `- Ada: roll` among the players is a key and a value. It is refused as the name that it looks like. */
const playerOrName: Shape<ValueOf<typeof player>> = {
  schema: { anyOf: [name.schema, player.schema] },
  read(value, key) {
    if (!isMap(value)) return { name: name.read(value, 'name') };
    const [[first, rest] = [], second] = Object.entries(value);
    if (!second && typeof rest === 'string' && first?.trim().toLowerCase() !== 'name') {
      reject(
        'bad-name',
        t`${quoted(`${first}: ${rest}`)} is no name, as it holds a colon, and it has no key "name".`,
      );
    }
    return player.read(value, key);
  },
};

const note = variants('note', t`note`, {
  'seat-changed': {
    player: name,
    bot: described('A computer player, or none for a person.', text(LIMITS.cardText)),
  },
  'round-limit-set': { maxRounds: orWord(whole(1, LIMITS.amount), { none: OPTIONS.maxRounds.default }) },
});

const command = text(LIMITS.commandLength);

/** A move as text, a move as a player and their command, or a note, which always has several keys. */
const move: Shape<string | ValueOf<typeof note>> = {
  schema: {
    anyOf: [
      command.schema,
      { type: 'object', minProperties: 1, maxProperties: 1, additionalProperties: command.schema },
      note.schema,
    ],
  },
  read(value, key) {
    if (!isMap(value)) return command.read(value, key);
    const entries = Object.entries(value);
    if (entries.length === 1) return `${entries[0][0]}: ${command.read(entries[0][1], entries[0][0])}`;
    if (entries.some(([word]) => word.trim().toLowerCase() === 'note')) return note.read(value, key);
    return reject(
      'bad-value',
      t`Give each move a line of its own that starts with a dash, like - Ada: roll.`,
    );
  },
};

const faces = list(whole(), 100);

/** With one die a roll needs no brackets. */
const roll: Shape<number[]> = {
  schema: { ...faces.schema, type: ['array', 'integer'] },
  read: (value, key) =>
    isMap(value) ? rejectKind(key, t`rolls, such as [[3, 4]]`, value) : faces.read(value, key),
};

/** A board written out in place is read later, as a board file is. */
const board = shortOrFull(hinted(text(2000), { examples: BOARD_NAMES }), {
  schema: boardFileShape.schema,
  read: (value) => ({ inline: value }),
});

const cardIds = optional(list(text(2 * LIMITS.name), LIMITS.cardsInDeck));

/** A position file. */
export const positionFileShape = object(
  {
    players: described(
      'Who plays, in seat order. A bare name is enough.',
      list(playerOrName, MOST_PLAYERS_READ),
    ),
    rules: optional(choice(t`rule set`, RULE_SET_NAMES), 'Default: classic.'),
    board: optional(
      board,
      'A built-in board, the path of a board file relative to this file, or a whole board.',
    ),
    options: optional({ ...money, schema: settingsShape().schema }, 'House rules.'),
    seed: optional(whole(Number.MIN_SAFE_INTEGER), 'Decides all luck that is not scripted.'),
    turn: optional(name, 'Who has the first turn. Default: the first player.'),
    rollForFirstTurn: optional(flag, 'Everyone rolls for the first turn, as in a new classic game.'),
    pot: optional(
      money,
      'What lies on Free Parking, with the option freeParkingPot. Default: the option potSeed.',
    ),
    dice: optional(list(roll, LIMITS.steps), 'The next rolls, in order, such as [[3, 4], [6, 6]].'),
    speedDice: optional(
      list(speedFace, LIMITS.steps),
      'The next faces of the speed die, such as [2, bus, scout].',
    ),
    cards: optional(
      object({ chance: cardIds, chest: cardIds }, { communityChest: 'chest' }),
      'The top of each deck, by card id.',
    ),
    deals: optional(list(squareName, LIMITS.squares), 'The first deeds dealt, with the option dealtDeeds.'),
    moves: optional(list(move, LIMITS.steps), 'Played before anyone takes over, such as Ada: roll.'),
    lesson: optional(lessonShape, 'Makes the position a lesson, with a goal that is checked.'),
    ...FILE_KEYS,
  },
  { rolls: 'dice', commands: 'moves', steps: 'moves', decks: 'cards', first: 'turn', settings: 'options' },
);

/** A position file whose values are read, but not yet fitted together. */
export type PositionFile = ValueOf<typeof positionFileShape>;
