import {
  BOARDS,
  DECK_NAMES,
  HOTEL,
  isStep,
  layoutOf,
  optionsOn,
  RULE_SETS,
  rulesFor,
  scriptOf,
  type Board,
  type Entry,
  type GameRecord,
  type Holding,
  type OptionName,
  type Position,
  type Square,
  type StartingPlayer,
} from '@freehold/engine';
import { defaultNameOf } from '../board/defaults.ts';
import { labelOf, toBoardFile, type Written } from '../board/to-board-file.ts';
import { LIMITS } from '../limits.ts';
import { formatCommand } from '../notation/format-command.ts';

import { writeJson, writeYaml } from '../text/write-document.ts';

/** The position file that gives the same game as a record. It says only what differs from the defaults. */
function toPositionFile(record: GameRecord): Written {
  const { position, luck } = record.header;
  const { rules, board, players, turn, pot } = position;
  const usual = optionsOn(board, rules);
  const options = Object.entries(position.options).flatMap(([name, value]) =>
    value === usual[name as OptionName] ? [] : [[name, value ?? 'none']],
  );
  return {
    rules,
    board: boardOf(position),
    options: unlessEmpty(Object.fromEntries(options)),
    seed: 'seed' in luck ? luck.seed : undefined,
    players: players.map((player) => playerOf(player, position)),
    turn: turn === null ? undefined : players[turn].name,
    rollForFirstTurn: turn === null || undefined,
    pot: pot === (position.options.potSeed ?? 0) ? undefined : pot,
    ...luckOf(record, board),
    moves: unlessEmpty(record.entries.flatMap((entry) => movesOf(entry, position))),
  };
}

function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((part) => part !== undefined) ? value : undefined;
}

/** A built-in board by name, and any other written out, so that the file needs no second one. */
function boardOf({ board, rules }: Position): string | Written {
  const spelt = canonical(board);
  const builtIn = Object.entries(BOARDS).find(
    ([, known]) => canonical(RULE_SETS[rules].boardFrom(known)) === spelt,
  );
  if (builtIn) return builtIn[0];
  // `simple` plays a cut-down board. What is added to make a whole board of it, `simple` cuts off again.
  const { groups, groupOf } = layoutOf(board);
  const squares = board.squares.map((square, index) =>
    asInFile(square, groups[groupOf[index]]?.squares.length),
  );
  while (squares.length < LIMITS.fewestSquares) squares.push({ kind: 'blank', name: defaultNameOf('blank') });
  return toBoardFile({ ...board, squares });
}

/** A square with exactly as many rents as a board file must give it. */
function asInFile(square: Square, groupSize: number): Square {
  if (square.kind === 'railroad') return { ...square, rents: square.rents.slice(0, groupSize) };
  if (square.kind === 'utility') return { ...square, multipliers: square.multipliers.slice(0, groupSize) };
  if (square.kind !== 'street' || square.rents.length !== HOTEL) return square;
  return { ...square, rents: [...square.rents, square.rents[HOTEL - 1]] };
}

/** JSON that does not depend on the order of keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part) ? Object.entries(part).sort() : part,
  );
}

function playerOf(player: StartingPlayer, { board, rules: name, options }: Position): Written {
  const rules = rulesFor(name, options);
  return {
    name: player.name,
    piece: player.piece,
    bot: player.bot ?? undefined,
    cash: player.cash === rules.startingCash ? undefined : player.cash,
    at: player.at === 0 || player.inJail ? undefined : labelOf(player.at, board),
    inJail: player.inJail || undefined,
    jailRolls: player.jailRolls || undefined,
    lapped: (rules.bail && player.lapped) || undefined,
    jailCards: unlessEmpty(player.jailCards),
    owns: unlessEmpty(player.owns.map((holding) => holdingOf(holding, board))),
  };
}

function holdingOf({ square, level, mortgaged }: Holding, board: Board): Written | string | number {
  const label = labelOf(square, board);
  return level > 0 || mortgaged
    ? { square: label, houses: level || undefined, mortgaged: mortgaged || undefined }
    : label;
}

/** All the luck that the game has used, and any of its script that is still to come. */
function luckOf(record: GameRecord, board: Board): Written {
  const { luck } = record.header;
  const used = scriptOf(record);
  const planned = ('script' in luck && luck.script) || {};
  const longer = <Item>(seen: readonly Item[] = [], all: readonly Item[] = []): readonly Item[] | undefined =>
    unlessEmpty([...seen, ...all.slice(seen.length)]);
  const cards = DECK_NAMES.map((deck) => [deck, longer(used.cards[deck], planned.cards?.[deck])]);
  return {
    dice: longer(used.dice, planned.dice),
    speedDice: longer(used.speedDice, planned.speedDice),
    cards: unlessEmpty(Object.fromEntries(cards)),
    deals: unlessEmpty(used.deals.map((square) => labelOf(square, board))),
  };
}

function movesOf(entry: Entry, position: Position): Written[] {
  const nameOf = (seat: number): string => position.players[seat].name;
  if (isStep(entry))
    return [{ [nameOf(entry.command.seat)]: formatCommand(entry.command, position, { names: true }) }];
  switch (entry.note) {
    case 'seat-changed':
      return [{ note: entry.note, player: nameOf(entry.seat), bot: entry.bot ?? 'none' }];
    case 'round-limit-set':
      return [{ note: entry.note, maxRounds: entry.maxRounds ?? 'none' }];
    case 'seed-revealed':
      // The file holds the dice and cards themselves, and so has no secret.
      return [];
  }
}

/** A record as a position file with its dice, cards and moves, which plays out to the same game. */
export function formatPositionFile(record: GameRecord, syntax: 'yaml' | 'json' = 'yaml'): string {
  const file = toPositionFile(record);
  return `${syntax === 'json' ? writeJson(file) : writeYaml(file)}\n`;
}
