import { writeFileSync } from 'node:fs';
import { revealedSeedOf, type GameRecord } from '@freehold/engine';
import { formatRecord, matchChoice, parseAmount } from '@freehold/formats';
import { sentences, t, textOf } from '@freehold/i18n';
import { LEVELS } from '@freehold/narration';
import { isHosting, SPEEDS, type RoomView } from '@freehold/protocol';
import { setupOfRoom } from '@freehold/table/remote';
import {
  describeEstimate,
  describeLength,
  FAIR_DICE,
  hasFullPowers,
  LENGTH_ADVICE,
  minutesIn,
  obstacleToStart,
  positionInLobby,
} from '@freehold/views';
import { valueOf, type Keyword, type Listener } from '../keywords/keyword.ts';
import { startEstimate } from '../length/length-thread.ts';
import { seatNamed, type Draft } from './draft.ts';
import { orderKeywords } from './order-keywords.ts';
import { roomLines } from './room-lines.ts';
import type { Visit } from './visit.ts';

const isSeated = ({ you }: RoomView): boolean => you !== null;
const awaitsMatch = (room: RoomView): boolean =>
  isSeated(room) && room.match !== null && room.phase === 'lobby';
const isPlaying = (room: RoomView): boolean => isSeated(room) && room.phase === 'playing';
const hostsLobby = (room: RoomView): boolean => isHosting(room) && room.phase === 'lobby';
const hasBegun = ({ phase }: RoomView): boolean => phase !== 'lobby';

/** The keywords of a room, which need no table and so serve in its lobby too. `moveOn` is handed the visit in the room of a rematch. */
export function roomKeywords(visit: Visit, moveOn: (next: Visit) => void): Keyword<Listener>[] {
  return [
    ...talkKeywords(visit),
    ...seatKeywords(visit),
    ...hostKeywords(visit),
    ...setupKeywords(visit),
    ...gameKeywords(visit, moveOn),
    ...orderKeywords(visit),
  ].map((draft) => ({
    ...draft,
    when: () => draft.when?.(visit.room()) ?? true,
    async run(rest, { tell }) {
      try {
        const outcome = await draft.run(rest);
        if (!Array.isArray(outcome)) await visit.client.act(outcome);
        else if (outcome.length > 0) tell(outcome.join('\n'));
      } catch (error) {
        return (error as Error).message;
      }
    },
  }));
}

function talkKeywords(visit: Visit): Draft[] {
  return [
    { name: 'room', help: t`who is here, and the link to send`, run: () => roomLines(visit) },
    { name: 'say', takes: 'TEXT', help: t`chat`, when: isSeated, run: (text) => ({ action: 'say', text }) },
  ];
}

function seatKeywords(visit: Visit): Draft[] {
  const { client, room } = visit;
  const choices = (): string[] =>
    room().seats.flatMap(({ name, bot }) => (name !== null && bot === null ? name : []));
  const seatLink = (token?: string): string[] => [
    t`Whoever has this link plays the seat:`,
    visit.linkFor(token),
  ];
  return [
    {
      name: 'seat-link',
      help: t`the link that moves your seat to another device`,
      when: isSeated,
      run: () => seatLink(client.status().link.token),
    },
    {
      name: 'new-link',
      takes: '[PLAYER]',
      help: t`replace your seat's link, or as host a lost one`,
      when: isSeated,
      choices,
      run: async (name) =>
        seatLink((await client.act({ action: 'reissue', ...seatNamed(room(), name) })).token),
    },
    {
      name: 'stand-in',
      takes: '[PLAYER]',
      help: t`let the computer play for you, or for one who has gone`,
      when: isPlaying,
      choices,
      run: (name) => ({ action: 'stand-in', ...seatNamed(room(), name) }),
    },
    {
      name: 'back',
      help: t`take your seat back from its stand-in`,
      when: isPlaying,
      run: () => ({ action: 'return' }),
    },
    {
      name: 'leave',
      help: t`give up your seat`,
      when: (view) => isSeated(view) && !hasBegun(view),
      run: () => ({ action: 'leave' }),
    },
  ];
}

function hostKeywords({ room }: Visit): Draft[] {
  return [
    {
      name: 'start',
      help: t`start the game, without the open seats`,
      when: (view) => hostsLobby(view) || awaitsMatch(view),
      run: () => ({ action: 'start' }),
    },
    {
      name: 'fill',
      help: t`start the quick match, with computer players in the open seats`,
      when: awaitsMatch,
      run: () => ({ action: 'fill' }),
    },
    {
      name: 'add-seat',
      takes: `[${LEVELS.join('|')}]`,
      help: t`add an open seat, or a computer player`,
      when: hostsLobby,
      choices: () => LEVELS,
      run: (level) => ({
        action: 'add-seat',
        bot: level ? valueOf(matchChoice(level, LEVELS, t`level`)) : null,
      }),
    },
    {
      name: 'remove-seat',
      takes: 'NUMBER',
      help: t`take a seat away`,
      when: hostsLobby,
      run: (text) => ({
        action: 'remove-seat',
        ...(/^[1-9]\d?$/.test(text) ? { seat: Number(text) - 1 } : seatNamed(room(), text)),
      }),
    },
    {
      name: 'clock',
      takes: 'SECONDS|off',
      help: t`the time for each decision`,
      when: hasFullPowers,
      run(text) {
        if (!/^(\d{1,4}|off)$/i.test(text))
          throw new Error(t`Give a number of seconds, as in: clock 30, or clock off.`);
        return { action: 'configure', clock: Number(text) || null };
      },
    },
    {
      name: 'pace',
      takes: SPEEDS.join('|'),
      help: t`the pace of the computer players`,
      when: isHosting,
      choices: () => SPEEDS,
      run: (text) => ({ action: 'configure', speed: valueOf(matchChoice(text, SPEEDS, t`pace`)) }),
    },
  ];
}

function setupKeywords({ client, room }: Visit): Draft[] {
  return [
    {
      name: 'how-long',
      help: t`about how long the game would take with these seats`,
      when: (view) => !hasBegun(view),
      async run() {
        const position = positionInLobby(await setupOfRoom(client.status().link), room());
        if (!position) return [obstacleToStart(room()) ?? ''];
        const { headline, detail } = describeEstimate(await startEstimate(position).found, room().minutes);
        return [textOf(sentences(t`${headline}.`, detail))];
      },
    },
    {
      name: 'length',
      takes: 'MINUTES|off',
      help: t`give the game a length`,
      when: hostsLobby,
      async run(text) {
        const minutes = minutesIn(text);
        if (minutes === undefined) throw new Error(LENGTH_ADVICE);
        await client.act({ action: 'finish-after', minutes });
        return [t`Length: ${describeLength(minutes)}.`];
      },
    },
    {
      name: 'handicap',
      takes: 'PLAYER AMOUNT|off',
      help: t`what one player starts with`,
      when: (view) => hostsLobby(view) && view.options.startingCash !== undefined,
      run(text) {
        const [, name, sum] = /^(.+?)\s+(\S+)$/s.exec(text) ?? [];
        if (!name) throw new Error(t`Name a player and a sum, as in: handicap Bo 2000.`);
        const cash = /^off$/i.test(sum) ? null : valueOf(parseAmount(sum, room().currency));
        return { action: 'set-cash', ...seatNamed(room(), name), cash };
      },
    },
  ];
}

function gameKeywords(visit: Visit, moveOn: (next: Visit) => void): Draft[] {
  const record = (): GameRecord => visit.client.status().table?.view().record as GameRecord;
  return [
    {
      name: 'download',
      takes: '[FILE]',
      help: t`save the game as a record, to verify, replay or review`,
      when: hasBegun,
      run(typed) {
        const file = typed || `freehold-${visit.room().id.slice(0, 6)}.jsonl`;
        try {
          writeFileSync(file, formatRecord(record()), { flag: 'wx' });
        } catch (error) {
          const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
          throw exists ? new Error(t`${file} exists already. Name another file.`) : error;
        }
        return [t`Saved as ${file}.`];
      },
    },
    {
      name: 'dice',
      help: t`how to check that the dice are fair`,
      when: hasBegun,
      run() {
        const { seedHash } = record().header.luck as { seedHash: string };
        const seed = revealedSeedOf(record());
        return [
          FAIR_DICE,
          t`Hash: ${seedHash}`,
          seed ? t`Seed: ${seed}` : t`Seed: secret until the game ends`,
        ];
      },
    },
    {
      name: 'rematch',
      help: t`play again with the same people`,
      when: (room) => room.phase === 'over' && (isSeated(room) || room.rematch !== null),
      run: async () => (moveOn(await visit.rematch()), []),
    },
  ];
}
