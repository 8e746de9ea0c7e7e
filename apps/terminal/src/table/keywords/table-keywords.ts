import { BOT_NAMES } from '@freehold/bots';
import { pending } from '@freehold/engine';
import { matchChoice, matchPlayer, matchSquare, parseAmount, parseCommand } from '@freehold/formats';
import { textOf } from '@freehold/i18n';
import { describeMove, describeShortfall } from '@freehold/narration';
import { SPEEDS } from '@freehold/protocol';
import { sendAll, type TableView } from '@freehold/table';
import { auctionView, CHORES, ownDecision, raiseOf, stakeOf } from '@freehold/views';
import { explainStep, latestComputerMoves } from '@freehold/views/reasons';
import { firstWordOf, type Keyword } from './keyword.ts';

const PLAYED_BY = ['person', ...BOT_NAMES];

/** A typed number of rounds: `null` for no limit, and `undefined` if it is no such number. */
export function roundsIn(text: string): number | null | undefined {
  if (/^(0|none|off)$/i.test(text)) return null;
  return /^\d{1,6}$/.test(text) ? Number(text) : undefined;
}

function travelKeyword(name: 'undo' | 'redo', done: string, help: string): Keyword {
  return {
    name,
    help,
    when: ({ features }) => features.undo,
    run(_, { table, say }) {
      const { state, undoes, redoes } = table.view();
      const step = name === 'undo' ? undoes : redoes;
      if (!step) return `There is nothing to ${name}.`;
      say(`${done} ${textOf(describeMove(state, step))}.`);
      table[name]();
    },
  };
}

const bidUpTo: Keyword = {
  name: 'bid-up-to',
  takes: 'AMOUNT',
  help: 'bid for you, as little as will do',

  async run(rest, { table, seat }) {
    const { state } = table.view();
    if (seat === null || !pending(state, 'auction')?.bidders.includes(seat)) return 'You are in no auction.';
    const [amount, site] = firstWordOf(rest);
    const limit = parseAmount(amount, state.board.currency);
    if (!limit.ok) return limit.problem.message;
    const named = site ? matchSquare(site, state.board) : null;
    if (named && !named.ok) return named.problem.message;
    const street = named?.value ?? auctionView(state, seat).street;
    const problem = state.wait?.seat === seat && raiseOf(state, seat, limit.value, street).disabled;
    return problem || table.bidUpTo(seat, limit.value, street);
  },
};

const pay: Keyword = {
  name: 'raise',
  help: 'raise the money for a debt in the suggested way',
  when: ({ state }) => state.rules.raisingMoney,
  async run(_, { table }) {
    const { state } = table.view();
    const details = ownDecision(table.view())?.details;
    if (details?.kind !== 'debt') return 'You have no debt to pay.';
    const { suggestion, canRaise, owed } = details;
    if (!suggestion) return describeShortfall(state, owed - canRaise);
    const result = await sendAll(table, suggestion.commands);
    return result.ok ? undefined : result.message;
  },
};

const lift: Keyword = {
  name: 'lift',
  takes: '[SQUARE]',
  help: 'lift a mortgage; by default, that of the deed just received',
  when: ({ state }) => state.rules.raisingMoney,
  async run(rest, { table, seat }) {
    const { state } = table.view();
    const named = rest || stakeOf(state).squares[0];
    const parsed = parseCommand(`unmortgage ${named ?? ''}`, state, seat ?? undefined);
    if (!parsed.ok) return parsed.problem.message;
    const result = await table.send(parsed.value);
    return result.ok ? undefined : result.message;
  },
};

const why: Keyword = {
  name: 'why',
  takes: '[PLAYER]',
  help: "the reason for a computer player's latest choice",
  when: ({ features }) => features.hints,
  choices: ({ state }) => state.players.filter(({ bot }) => bot).map(({ name }) => name),
  async run(rest, { table, say }) {
    const view = table.view();
    const asked = rest ? matchPlayer(rest, view.state.players) : null;
    if (asked && !asked.ok) return asked.problem.message;
    const step = latestComputerMoves(view).findLast(({ command }) => !asked || command.seat === asked.value);
    if (!step) return 'No computer player has made such a choice yet.';
    say(`${textOf(describeMove(view.state, step))}. ${await explainStep(table, step.step)}`);
  },
};

const seatKeyword: Keyword = {
  name: 'seat',
  takes: 'PLAYER LEVEL',
  help: 'hand a seat to a computer player, or to a person',
  when: ({ features }) => features.handOver,
  choices: ({ state }) => state.players.flatMap(({ name }) => PLAYED_BY.map((level) => `${name} ${level}`)),
  async run(rest, { table }) {
    const [, name, level] = /^(.+?)\s+(\S+)$/s.exec(rest) ?? [];
    if (!name) return 'Name a player and who is to play for them, as in: seat Bo expert, or seat Bo person.';
    const player = matchPlayer(name, table.view().state.players);
    const playedBy = matchChoice(level, PLAYED_BY, 'level');
    if (!player.ok) return player.problem.message;
    if (!playedBy.ok) return playedBy.problem.message;
    await table.handOver(player.value, playedBy.value === 'person' ? null : playedBy.value);
  },
};

const canSkip = ({ features }: TableView): boolean => features.skip;
const canPause = ({ features }: TableView): boolean => features.pause;

/** The words that work the table, the same after `:` and in plain mode. */
export const TABLE_KEYWORDS: readonly Keyword[] = [
  travelKeyword('undo', 'Undid', "take back a person's last decision"),
  travelKeyword('redo', 'Redid', 'play it again'),
  bidUpTo,
  pay,
  lift,
  why,
  {
    name: 'pause',
    help: 'hold the computer players, to build or trade out of turn',
    when: canPause,
    run: (_, { table, say }) => (say('The computer players will wait for resume.'), table.pause()),
  },
  {
    name: 'resume',
    help: 'let the computer players go on',
    when: canPause,
    run: (_, { table }) => table.resume(),
  },
  {
    name: 'skip',
    help: 'play with no delay up to the next decision',
    when: canSkip,
    run: (_, { table }) => table.skipAhead(),
  },
  {
    name: 'finish-in',
    takes: 'ROUNDS',
    help: 'end the game after so many rounds; 0 lifts the limit',
    when: ({ features }) => features.manage,
    run(rest, { table }) {
      const rounds = roundsIn(rest);
      return rounds === undefined ? 'Give a number of rounds, as in: finish-in 10.' : table.finishIn(rounds);
    },
  },
  seatKeyword,
  {
    name: 'speed',
    takes: SPEEDS.join('|'),
    help: 'the pace of the computer players',
    when: canSkip,
    choices: () => SPEEDS,
    run(rest, { table, say }) {
      const speed = matchChoice(rest, SPEEDS, 'speed');
      if (!speed.ok) return speed.problem.message;
      say(`Speed: ${speed.value}.`);
      table.configure({ speed: speed.value });
    },
  },
  ...CHORES.map(({ setting, label, help }): Keyword => ({
    name: setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    takes: 'on|off',
    help: help[0].toLowerCase() + help.slice(1, -1),
    choices: () => ['on', 'off'],
    run(rest, { table, say }) {
      const value = matchChoice(rest || 'on', ['on', 'off'], 'setting');
      if (!value.ok) return value.problem.message;
      say(`${label}: ${value.value}.`);
      table.configure({ [setting]: value.value === 'on' });
    },
  })),
];
