import { BOT_NAMES } from '@freehold/bots';
import { pending } from '@freehold/engine';
import { matchChoice, matchPlayer, matchSquare, parseAmount, parseCommand } from '@freehold/formats';
import { t, uncapitalized } from '@freehold/i18n';
import { describeMove, describeShortfall } from '@freehold/narration';
import { SPEEDS } from '@freehold/protocol';
import { sendAll } from '@freehold/table';
import {
  auctionView,
  CHORES,
  describeTime,
  LENGTH_ADVICE,
  minutesIn,
  ownDecision,
  raiseOf,
  stakeOf,
} from '@freehold/views';
import { explainStep, latestComputerMoves } from '@freehold/views/reasons';
import { describeSwitch, SPEED_NAMES } from '../captions.ts';
import { firstWordOf, valueOf, type Keyword, type Typist } from './keyword.ts';

const PLAYED_BY = ['person', ...BOT_NAMES];

/** A typed number of rounds: `null` for no limit, and `undefined` if it is no such number. */
export function roundsIn(text: string): number | null | undefined {
  if (/^(0|none|off)$/i.test(text)) return null;
  return /^\d{1,6}$/.test(text) ? Number(text) : undefined;
}

const canUndo = ({ view }: Typist): boolean => view.features.undo;
const canSkip = ({ view }: Typist): boolean => view.features.skip;
const canPause = ({ view }: Typist): boolean => view.features.pause;
const canRaise = ({ view }: Typist): boolean => view.state.rules.raisingMoney;

/** The keywords that work the table, the same after `:` and in plain mode. */
export const TABLE_KEYWORDS: readonly Keyword[] = [
  {
    name: 'undo',
    help: t`take back a person's last decision`,
    when: canUndo,
    run(_, { table, view: { state, undoes }, tell }) {
      if (!undoes) return t`There is nothing to undo.`;
      tell(t`Undid ${describeMove(state, undoes)}.`);
      table.undo();
    },
  },
  {
    name: 'redo',
    help: t`play it again`,
    when: canUndo,
    run(_, { table, view: { state, redoes }, tell }) {
      if (!redoes) return t`There is nothing to redo.`;
      tell(t`Redid ${describeMove(state, redoes)}.`);
      table.redo();
    },
  },
  {
    name: 'bid-up-to',
    takes: 'AMOUNT',
    help: t`bid for you, as little as will do`,
    async run(rest, { table, view: { state }, seat }) {
      if (seat === null || !pending(state, 'auction')?.bidders.includes(seat))
        return t`You are in no auction.`;
      const [amount, site] = firstWordOf(rest);
      const limit = valueOf(parseAmount(amount, state.board.currency));
      const street = site ? valueOf(matchSquare(site, state.board)) : auctionView(state, seat).street;
      const problem = state.wait?.seat === seat && raiseOf(state, seat, limit, street).disabled;
      return problem || table.bidUpTo(seat, limit, street);
    },
  },
  {
    name: 'raise',
    help: t`raise the money for a debt in the suggested way`,
    when: (typist) => canRaise(typist) && typist.view.features.shortcuts,
    async run(_, { table, view }) {
      const debt = ownDecision(view)?.details;
      if (debt?.kind !== 'debt') return t`You have no debt to pay.`;
      if (!debt.suggestion) return describeShortfall(view.state, debt.owed - debt.canRaise);
      const result = await sendAll(table, debt.suggestion.commands);
      return result.ok ? undefined : result.message;
    },
  },
  {
    name: 'lift',
    takes: '[SQUARE]',
    help: t`lift a mortgage; by default, that of the deed just received`,
    when: canRaise,
    async run(rest, { table, view: { state }, seat }) {
      const named = rest || (stakeOf(state).squares[0] ?? '');
      const result = await table.send(valueOf(parseCommand(`unmortgage ${named}`, state, seat ?? undefined)));
      return result.ok ? undefined : result.message;
    },
  },
  {
    name: 'why',
    takes: '[PLAYER]',
    help: t`the reason for a computer player's latest choice`,
    when: ({ view }) => view.features.hints,
    choices: ({ view }) => view.state.players.filter(({ bot }) => bot).map(({ name }) => name),
    async run(rest, { table, view, tell }) {
      const asked = rest ? valueOf(matchPlayer(rest, view.state.players)) : null;
      const step = latestComputerMoves(view).findLast(
        ({ command }) => asked === null || command.seat === asked,
      );
      if (!step) return t`No computer player has made such a choice yet.`;
      tell(t`${describeMove(view.state, step)}. ${await explainStep(table, step.step)}`);
    },
  },
  {
    name: 'pause',
    help: t`hold the computer players, to build or trade out of turn`,
    when: canPause,
    run: (_, { table, tell }) => (tell(t`The computer players will wait for resume.`), table.pause()),
  },
  {
    name: 'resume',
    help: t`let the computer players go on`,
    when: canPause,
    run: (_, { table }) => table.resume(),
  },
  {
    name: 'skip',
    help: t`play with no delay up to the next decision`,
    when: canSkip,
    run: (_, { table }) => table.skipAhead(),
  },
  {
    name: 'finish-in',
    takes: 'ROUNDS',
    help: t`end the game after so many rounds; 0 lifts the limit`,
    when: ({ view }) => view.features.manage,
    run(rest, { table }) {
      const rounds = roundsIn(rest);
      return rounds === undefined ? t`Give a number of rounds, as in: finish-in 10.` : table.finishIn(rounds);
    },
  },
  {
    name: 'finish-after',
    takes: 'MINUTES',
    help: t`play so many more minutes, and then finish the round; 0 lifts the limit`,
    when: ({ view }) => view.features.manage,
    async run(rest, { table, view, tell }) {
      const minutes = minutesIn(rest);
      if (minutes === undefined) return LENGTH_ADVICE;
      await table.finishAfter(minutes);
      // A room says so itself, to everyone.
      if (!view.features.chat) tell(describeTime(table.view(), Date.now()));
    },
  },
  {
    name: 'seat',
    takes: 'PLAYER LEVEL',
    help: t`hand a seat to a computer player, or to a person`,
    when: ({ view }) => view.features.handOver,
    choices: ({ view }) => view.state.players.flatMap(({ name }) => PLAYED_BY.map((one) => `${name} ${one}`)),
    async run(rest, { table, view }) {
      const [, name, level] = /^(.+?)\s+(\S+)$/s.exec(rest) ?? [];
      if (!name)
        return t`Name a player and who is to play for them, as in: seat Bo expert, or seat Bo person.`;
      const seat = valueOf(matchPlayer(name, view.state.players));
      const playedBy = valueOf(matchChoice(level, PLAYED_BY, t`level`));
      await table.handOver(seat, playedBy === 'person' ? null : playedBy);
    },
  },
  {
    name: 'speed',
    takes: SPEEDS.join('|'),
    help: t`the pace of the computer players`,
    when: canSkip,
    choices: () => SPEEDS,
    run(rest, { table, tell }) {
      const speed = valueOf(matchChoice(rest, SPEEDS, t`speed`));
      tell(t`Speed: ${SPEED_NAMES[speed]}.`);
      table.configure({ speed });
    },
  },
  ...CHORES.map(({ setting, label, help }): Keyword => ({
    name: setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    takes: 'on|off',
    help: uncapitalized(help.slice(0, -1)),
    choices: () => ['on', 'off'],
    run(rest, { table, tell }) {
      const isOn = valueOf(matchChoice(rest || 'on', ['on', 'off'], t`setting`)) === 'on';
      tell(t`${label}: ${describeSwitch(isOn)}.`);
      table.configure({ [setting]: isOn });
    },
  })),
];
