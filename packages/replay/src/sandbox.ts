import type { Moment } from '@freehold/diagram';
import {
  createPosition,
  deedsOf,
  HOTEL,
  layoutOf,
  legalCommands,
  lowestBid,
  NO_ITEMS,
  pending,
  play,
  refusalOf,
  rivalsOf,
  rulesFor,
  seededLuck,
  sitesFor,
  startGame,
  type Command,
  type Fact,
  type GameState,
  type Holding,
  type LegalCommand,
  type Options,
  type Position,
  type Roll,
  type Rules,
  type RuleSetName,
  type SpeedFace,
} from '@freehold/engine';
import { t } from '@freehold/i18n';

/** The situations that a sandbox can start from, with their names. */
export const SITUATIONS = { start: t`A new game`, developed: t`Hotels ahead`, jail: t`In jail` } as const;

/** One of the situations. */
export type SituationName = keyof typeof SITUATIONS;

/** A game for trying the chart out, in which the dice are chosen. Each is a value: playing gives the next. */
export interface Sandbox extends Moment {
  /** The facts of the last command. */
  readonly facts: readonly Fact[];
  readonly previous: Sandbox | null;
}

const SEED = 1904;

/** The situations that mean something under some rules. */
export function situationsFor({ money, doubles }: Rules): SituationName[] {
  return ['start', ...(money ? ['developed' as const] : []), ...(doubles ? ['jail' as const] : [])];
}

/** Ada can build, sell, mortgage and trade, and stands six squares short of Bo's best streets. */
function developed(start: Position): Position {
  const { topLevel, raisingMoney, houses, hotels } = rulesFor(start.rules, start.options);
  const { streetGroups } = layoutOf(start.board);
  const isStocked = [houses, hotels].every((stock) => stock === 'unlimited' || stock >= 3);
  const held = (group: number, level: number, mortgaged = false): Holding[] =>
    streetGroups[group].squares.map((square) => ({ square, level: isStocked ? level : 0, mortgaged }));
  const [ada, bo] = start.players;
  const players = [
    {
      ...ada,
      cash: 400,
      lapped: true,
      at: streetGroups[3].squares[0] - 6,
      owns: [...held(0, 0, raisingMoney), ...held(1, 1), ...held(5, 0)],
    },
    { ...bo, lapped: true, owns: held(3, Math.min(topLevel, HOTEL)) },
  ];
  return { ...start, players: [...players, ...start.players.slice(2)] };
}

/** A sandbox at the first roll of a situation. */
export function openSandbox(
  rules: RuleSetName,
  options: Partial<Options>,
  situation: SituationName,
): Sandbox {
  const jailCards = rulesFor(rules).bail ? ['chance' as const] : [];
  // The speed die is rolled only after a first salary, and is there to be tried at once.
  const [ada, ...others] = [t`Ada`, t`Bo`, t`Cy`].map((name) => ({
    name,
    lapped: rulesFor(rules, options).speedDie,
  }));
  const players = [situation === 'jail' ? { ...ada, inJail: true, jailCards } : ada, ...others];
  const start = createPosition({ rules, options, turn: 0, players });
  const { state } = startGame(situation === 'developed' ? developed(start) : start, seededLuck(SEED));
  return { state, last: null, facts: [], previous: null };
}

/** Some commands that fill in the amounts of an open one, the most telling first. */
function samplesOf(state: GameState, command: LegalCommand): Command[] {
  const { seat } = command;
  if (command.type === 'bid') {
    const building = pending(state, 'auction')?.building;
    const streets = building ? sitesFor(state, seat, building) : [undefined];
    const bid = (raise: number): Command[] =>
      streets.map((square) => ({ type: 'bid', seat, square, amount: lowestBid(state, square) + raise }));
    return [...bid(49), ...bid(0)];
  }
  if (command.type !== 'offer' && command.type !== 'counter') return [command as Command];
  const terms = [
    ...deedsOf(state, seat).map((square) => ({
      give: { ...NO_ITEMS, squares: [square] },
      get: { ...NO_ITEMS, cash: state.layout.prices[square] },
    })),
    { give: { ...NO_ITEMS, cash: 10 }, get: NO_ITEMS },
    { give: NO_ITEMS, get: { ...NO_ITEMS, cash: 10 } },
  ];
  const [to] = rivalsOf(state, seat);
  return terms.map((items) =>
    command.type === 'offer' ? { type: 'offer', seat, to, ...items } : { type: 'counter', seat, ...items },
  );
}

/** One command of each type that is legal now: the awaited player's if they have one, and otherwise another's. */
export function sampleCommands(state: GameState): Command[] {
  if (!state.wait) return [];
  const commands = [state.wait.seat, ...rivalsOf(state, state.wait.seat)]
    .flatMap((seat) => legalCommands(state, seat))
    .flatMap((command) => samplesOf(state, command))
    .filter((command) => !refusalOf(state, command));
  return commands.filter(({ type }, place) => commands.findIndex((other) => other.type === type) === place);
}

/** The sandbox after a command, in which the next roll shows `dice` and `speedDie`. A refused command changes nothing. */
export function playInSandbox(
  sandbox: Sandbox,
  command: Command,
  dice: Roll,
  speedDie: SpeedFace = 'bus',
): Sandbox {
  const before = sandbox.state;
  const luck = seededLuck(SEED, {
    dice: Array<Roll>(before.rolls + 1).fill(dice),
    speedDice: Array<SpeedFace>(before.speedRolls + 1).fill(speedDie),
  });
  const result = play(before, command, luck);
  return result.ok
    ? { state: result.state, facts: result.facts, last: { before, command, luck }, previous: sandbox }
    : sandbox;
}
