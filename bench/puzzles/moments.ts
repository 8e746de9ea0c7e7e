import { BOTS, contextsFor, type BotName } from '@freehold/bots';
import {
  copyState,
  createPosition,
  foldRecord,
  playInPlace,
  seededLuck,
  startRecord,
  type Command,
  type Fact,
  type GameState,
  type Roll,
} from '@freehold/engine';
import { formatMove, formatPositionFile } from '@freehold/formats';

/** A point in a game at which a player is asked something. */
export interface Moment {
  /** It is played on in place, so it is good only until the next moment is asked for. */
  readonly state: GameState;
  /** The game as this turn began, and what has been rolled and played since. */
  readonly turnStart: GameState;
  readonly dice: readonly Roll[];
  readonly commands: readonly Command[];
}

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
/** The weaker players leave the chances that puzzles are made of, and the stronger ones make the offers. */
const PLAYERS: readonly BotName[] = ['novice', 'steady', 'casual', 'thrifty', 'dealer', 'expert', 'master'];
const LAST_ROUND = 40;
const MOST_MOVES = 24;
/** A stream of luck that neither a game nor its players use. */
const STREAM = 50;

/** The moments of one game of three or four computer players that a few plain moves of one turn lead up to. */
export function* momentsOf(seed: number): Generator<Moment> {
  const luck = seededLuck(seed);
  const names = NAMES.slice(0, 3 + luck.draw(STREAM, NAMES.length, 2));
  const bots = names.map((_, seat) => BOTS[PLAYERS[luck.draw(STREAM, seat, PLAYERS.length)]]);
  const state = foldRecord(startRecord(createPosition({ players: names }), { seed }));
  const facts: Fact[] = [];
  const contextAt = contextsFor({ seed, agreesToStop: false });
  let turn = { turnStart: copyState(state), dice: [] as Roll[], commands: [] as Command[], isPlain: true };
  while (state.wait && state.round <= LAST_ROUND) {
    if (state.turns !== turn.turnStart.turns)
      turn = { turnStart: copyState(state), dice: [], commands: [], isPlain: state.wait.to === 'roll' };
    if (turn.isPlain && turn.commands.length <= MOST_MOVES) yield { state, ...turn };
    const { command } = bots[state.wait.seat](state, contextAt(state));
    playInPlace({ state, luck, facts }, command);
    turn.commands.push(command);
    for (const fact of facts.splice(0)) {
      if (fact.type === 'rolled') turn.dice.push(fact.dice);
      if (fact.type === 'card-drawn') turn.isPlain = false;
    }
    if (['reject', 'counter', 'bankrupt'].includes(command.type)) turn.isPlain = false;
  }
}

/** A moment as a position file's JSON: the awaited player is a person, and every rival still in the game is `expert`. */
export function positionFileOf({ state, turnStart, dice, commands }: Moment): object {
  const { players, levels, mortgaged, turn } = turnStart;
  const seated = players.filter(({ bankrupt }) => !bankrupt);
  const position = createPosition({
    turn: seated.indexOf(players[turn.seat]),
    players: seated.map((player) => ({
      ...player,
      bot: players.indexOf(player) === state.wait?.seat ? null : 'expert',
      lapped: false,
      jailCards: player.jailCards.map(({ deck }) => deck),
      owns: player.deeds.map((square) => ({ square, level: levels[square], mortgaged: mortgaged[square] })),
    })),
  });
  const { seed: _, ...file } = JSON.parse(formatPositionFile(startRecord(position, { seed: 0 }), 'json'));
  const moves = commands.map((command) => formatMove(command, state, { names: true }));
  return moves.length > 0 ? { ...file, ...(dice.length > 0 && { dice }), moves } : file;
}
