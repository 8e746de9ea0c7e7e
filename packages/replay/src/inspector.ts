import { initialState, NOBODY, type Command, type Fact, type GameState, type Seat } from '@freehold/engine';
import { say, t, textOf, type Phrase } from '@freehold/i18n';
import {
  describeLevel,
  describeMove,
  formatMoney,
  jailName,
  jailWord,
  player,
  square,
} from '@freehold/narration';
import type { Replay } from './replay.ts';

/** One thing that a step changed. */
export interface Change {
  readonly subject: Phrase;
  readonly before: string;
  readonly after: string;
}

/** One step, taken apart. */
export interface Inspection {
  /** The move in words. */
  readonly title: Phrase;
  /** `null` for the opening. */
  readonly command: Command | null;
  /** As the record holds them. */
  readonly facts: readonly Fact[];
  readonly changes: readonly Change[];
}

type Reading = readonly [subject: Phrase, value: string];

function nameOf(state: GameState, seat: Seat): string {
  return seat === NOBODY ? t`nobody` : textOf(player(state, seat));
}

/** Everything about a state that a player could ask, in an order that depends only on the board and the seats. */
function readingsOf(state: GameState): Reading[] {
  const { wait, result } = state;
  const ofPlayers = state.players.flatMap(
    ({ cash, at, inJail, jailRolls, jailCards, bankrupt }, seat): Reading[] => {
      const who = player(state, seat);
      return [
        [say`${who}: square`, textOf(square(state, at))],
        [say`${who}: cash`, formatMoney(state, cash)],
        [say`${who}: status`, bankrupt ? t`bankrupt` : inJail ? t`in ${jailName(state)}` : t`playing`],
        [say`${who}: failed ${jailWord(state)} rolls`, String(jailRolls)],
        [say`${who}: ${jailWord(state)} cards`, String(jailCards.length)],
      ];
    },
  );
  const ofDeeds = state.layout.deeds.flatMap((deed): Reading[] => [
    [say`${square(state, deed)}: owner`, nameOf(state, state.owners[deed])],
    [say`${square(state, deed)}: buildings`, describeLevel(state.levels[deed])],
    [say`${square(state, deed)}: mortgaged`, state.mortgaged[deed] ? t`yes` : t`no`],
  ]);
  const agenda = state.agenda.map((item) =>
    item.kind === 'auction' && item.highBidder !== null
      ? t`auction at ${formatMoney(state, item.highBid)}`
      : item.kind,
  );
  return [
    ...ofPlayers,
    ...ofDeeds,
    [say`Pot`, formatMoney(state, state.pot)],
    [say`Round`, String(state.round)],
    [say`Turn`, nameOf(state, state.turn.seat)],
    [say`Doubles this turn`, String(state.turn.doubles)],
    [say`Interruptions`, agenda.join(', ') || t`none`],
    [say`Wait`, wait ? `${wait.to} (${nameOf(state, wait.seat)})` : result ? t`game over` : t`none`],
  ];
}

/** A step's command, its raw facts and what they changed. Step 0 is the opening. */
export function inspect(replay: Replay, number: number): Inspection {
  const { position, opening } = replay.record.header;
  const step = replay.stepAt(number);
  const earlier = readingsOf(step ? replay.stateAt(number - 1) : initialState(position));
  const changes = readingsOf(replay.stateAt(number))
    .map(([subject, after], index): Change => ({ subject, before: earlier[index][1], after }))
    .filter(({ before, after }) => before !== after);
  return {
    title: step ? describeMove(position, step) : say`The opening`,
    command: step?.command ?? null,
    facts: step?.facts ?? opening,
    changes,
  };
}
