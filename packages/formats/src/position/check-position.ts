import {
  DECK_NAMES,
  hasPot,
  JAIL_ROLLS,
  layoutOf,
  RULE_SETS,
  rulesFor,
  type Board,
  type DeckName,
  type Position,
  type Rules,
  type StartingPlayer,
} from '@freehold/engine';
import { plural, sentences, t, textOf } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { assertName } from '../notation/players.ts';
import { impossible, inside, problemOf, reject, type Problem } from '../problem.ts';
import { amount, text, whole } from '../shape/scalars.ts';
import { quoted } from '../text/wording.ts';
import { assertHoldings } from './check-holdings.ts';
import { optionsOf, settingsShape } from './options.ts';

/** Why a position could not arise in a game, with the `path` of the value at fault; `null` if it could. */
export function checkPosition(position: Position): Problem | null {
  return problemOf(() => assertPosition(position));
}

/** Why some options cannot go together; `null` if they can. */
export function checkOptions({ rules, options }: Pick<Position, 'rules' | 'options'>): Problem | null {
  return problemOf(() => assertOptionsAgree(rulesFor(rules, options)));
}

function assertOptionsAgree({ speedDie, dice }: Rules): void {
  if (speedDie && dice !== 2)
    impossible(['options', 'speedDie'], t`The speed die goes with two dice, not ${dice}.`);
}

/** Rejects a position that could not arise. */
export function assertPosition(position: Position): void {
  const { board, players, turn, pot } = position;
  inside(['options'], () => optionsOf(settingsShape().read(position.options, 'options'), position.rules));
  const rules = rulesFor(position.rules, position.options);
  assertOptionsAgree(rules);
  assertSeats(position);
  if (board.squares.length < 2) impossible(['board'], t`This board has nothing that ${rules.name} can use.`);
  players.forEach((player, seat) =>
    inside(['players', seat], () => assertPlayer(player, players.slice(0, seat), board, rules)),
  );
  assertHoldings(position, rules);
  for (const deck of DECK_NAMES) assertJailCards(position, deck);
  if (turn !== null) inside(['turn'], () => whole(0, players.length - 1).read(turn, 'turn'));
  inside(['pot'], () => amount().read(pot, 'pot'));
  if (pot > 0 && !hasPot(rules))
    impossible(['pot'], t`There is no pot without the option freeParkingPot or potSeed.`);
}

function assertSeats({ rules, players }: Position): void {
  const { minPlayers, maxPlayers } = RULE_SETS[rules];
  if (players.length >= minPlayers && players.length <= maxPlayers) return;
  const message = t`The ${rules} game seats ${minPlayers} to ${maxPlayers} players, not ${players.length}.`;
  impossible(['players', maxPlayers], message);
}

/** Rejects what cannot be the name of a computer player. Above all, no file may seat a program. */
export function assertBot(bot: string): string {
  if (/^[a-z\d][a-z\d-]{0,39}$/.test(bot)) return bot;
  const reason = /^exec:/i.test(bot) && t`Only the command line can seat a program.`;
  return reject(
    'bad-name',
    textOf(sentences(t`${quoted(bot)} is not the name of a computer player.`, reason)),
  );
}

function assertPlayer(
  player: StartingPlayer,
  earlier: readonly StartingPlayer[],
  board: Board,
  rules: Rules,
): void {
  const { name, piece, bot, cash, at, inJail, jailRolls } = player;
  const earlierNames = earlier.map((other) => other.name);
  inside(['name'], () => assertName(name, earlierNames));
  inside(['piece'], () => text(LIMITS.playerName).read(piece, 'piece'));
  if (bot !== null) inside(['bot'], () => assertBot(bot));
  inside(['cash'], () => amount().read(cash, 'cash'));
  if (cash > 0 && !rules.money) impossible(['cash'], t`There is no money in ${rules.name}.`);
  inside(['at'], () => whole(0, board.squares.length - 1).read(at, 'at'));
  inside(['jailRolls'], () => whole(0, JAIL_ROLLS - 1).read(jailRolls, 'jailRolls'));

  const { jail } = layoutOf(board);
  if (inJail && jail === null) impossible(['inJail'], t`${name} cannot be in jail: this board has none.`);
  if (inJail && at !== jail) {
    impossible(['at'], t`${name} cannot be both in jail and at ${board.squares[at].name}.`);
  }
  if (jailRolls > 0 && !inJail)
    impossible(['jailRolls'], t`${name} has failed rolls in jail, but is not in jail.`);
}

function assertJailCards({ board, players }: Position, deck: DeckName): void {
  const printed = board.decks[deck].filter(({ effect }) => effect === 'get-out-of-jail').length;
  let held = 0;
  for (const [seat, { jailCards }] of players.entries()) {
    held += jailCards.filter((from) => from === deck).length;
    if (held <= printed) continue;
    const message = t`The ${deck} deck has ${plural(printed, '# jail card', '# jail cards')}, but the players hold ${held}.`;
    impossible(['players', seat, 'jailCards'], message);
  }
}
