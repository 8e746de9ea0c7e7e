import { writeFileSync } from 'node:fs';
import { revealedSeedOf, type GameRecord } from '@freehold/engine';
import { formatRecord, matchChoice, matchPlayer, type Parsed } from '@freehold/formats';
import { LEVELS } from '@freehold/narration';
import { SPEEDS, type RoomAction, type RoomView, type SeenSeat } from '@freehold/protocol';
import { FAIR_DICE } from '@freehold/views';
import type { Visit } from './visit.ts';
import { roomLines } from './room-lines.ts';

/** A word that works a room. It needs no table, so it serves in the lobby too. */
export interface RoomKeyword {
  readonly name: string;
  readonly takes?: string;
  readonly help: string;
  readonly when: () => boolean;
  readonly choices?: () => readonly string[];
  /** Acts on the rest of the line. A string that it gives back says what was wrong. */
  readonly run: (rest: string, typist: { say(text: string): void }) => Promise<string | void>;
}

type Draft = Omit<RoomKeyword, 'when' | 'run'> & {
  readonly when?: (room: RoomView) => boolean;
  /** Gives the action to ask for, or the lines to show; a problem is thrown. */
  readonly run: (rest: string) => RoomAction | string[] | Promise<string[]>;
};

const isSeated = ({ you }: RoomView): boolean => you !== null;
const isHost = ({ you, host }: RoomView): boolean => you === host;
const isPlaying = (room: RoomView): boolean => isSeated(room) && room.phase === 'playing';
const hostsLobby = (room: RoomView): boolean => isHost(room) && room.phase === 'lobby';
const hasBegun = ({ phase }: RoomView): boolean => phase !== 'lobby';

/** The words of a room. `moveOn` is handed the visit in the room of a rematch. */
export function roomKeywords(visit: Visit, moveOn: (next: Visit) => void): RoomKeyword[] {
  return [
    ...talkKeywords(visit),
    ...seatKeywords(visit),
    ...hostKeywords(visit),
    ...gameKeywords(visit, moveOn),
  ].map((draft) => ({
    ...draft,
    when: () => draft.when?.(visit.room()) ?? true,
    async run(rest, { say }) {
      try {
        const outcome = await draft.run(rest);
        if (!Array.isArray(outcome)) await visit.client.act(outcome);
        else if (outcome.length > 0) say(outcome.join('\n'));
      } catch (error) {
        return (error as Error).message;
      }
    },
  }));
}

function talkKeywords(visit: Visit): Draft[] {
  return [
    { name: 'room', help: 'who is here, and the link to send', run: () => roomLines(visit) },
    { name: 'say', takes: 'TEXT', help: 'chat', when: isSeated, run: (text) => ({ action: 'say', text }) },
  ];
}

function seatKeywords(visit: Visit): Draft[] {
  const { client, room } = visit;
  const choices = (): string[] =>
    room().seats.flatMap(({ name, bot }) => (name !== null && bot === null ? name : []));
  const seatLink = (token?: string): string[] => [
    'Whoever has this link plays the seat:',
    visit.linkFor(token),
  ];
  return [
    {
      name: 'seat-link',
      help: 'the link that moves your seat to another device',
      when: isSeated,
      run: () => seatLink(client.status().link.token),
    },
    {
      name: 'new-link',
      takes: '[PLAYER]',
      help: "replace your seat's link, or as host a lost one",
      when: isSeated,
      choices,
      run: async (name) =>
        seatLink((await client.act({ action: 'reissue', ...seatNamed(room(), name) })).token),
    },
    {
      name: 'stand-in',
      takes: '[PLAYER]',
      help: 'let the computer play for you, or for one who has gone',
      when: isPlaying,
      choices,
      run: (name) => ({ action: 'stand-in', ...seatNamed(room(), name) }),
    },
    {
      name: 'back',
      help: 'take your seat back from its stand-in',
      when: isPlaying,
      run: () => ({ action: 'return' }),
    },
    {
      name: 'leave',
      help: 'give up your seat',
      when: (view) => isSeated(view) && !hasBegun(view),
      run: () => ({ action: 'leave' }),
    },
  ];
}

function hostKeywords({ room }: Visit): Draft[] {
  return [
    {
      name: 'start',
      help: 'start the game, without the open seats',
      when: hostsLobby,
      run: () => ({ action: 'start' }),
    },
    {
      name: 'add-seat',
      takes: `[${LEVELS.join('|')}]`,
      help: 'add an open seat, or a computer player',
      when: hostsLobby,
      choices: () => LEVELS,
      run: (level) => ({
        action: 'add-seat',
        bot: level ? valueOf(matchChoice(level, LEVELS, 'level')) : null,
      }),
    },
    {
      name: 'remove-seat',
      takes: 'NUMBER',
      help: 'take a seat away',
      when: hostsLobby,
      run: (text) => ({
        action: 'remove-seat',
        ...(/^[1-9]\d?$/.test(text) ? { seat: Number(text) - 1 } : seatNamed(room(), text)),
      }),
    },
    {
      name: 'clock',
      takes: 'SECONDS|off',
      help: 'the time for each decision',
      when: isHost,
      run(text) {
        if (!/^(\d{1,4}|off)$/i.test(text))
          throw new Error('Give a number of seconds, as in: clock 30, or clock off.');
        return { action: 'configure', clock: Number(text) || null };
      },
    },
    {
      name: 'pace',
      takes: SPEEDS.join('|'),
      help: 'the pace of the computer players',
      when: isHost,
      choices: () => SPEEDS,
      run: (text) => ({ action: 'configure', speed: valueOf(matchChoice(text, SPEEDS, 'pace')) }),
    },
  ];
}

function gameKeywords(visit: Visit, moveOn: (next: Visit) => void): Draft[] {
  const record = (): GameRecord => visit.client.status().table?.view().record as GameRecord;
  return [
    {
      name: 'download',
      takes: '[FILE]',
      help: 'save the game as a record, to verify, replay or review',
      when: hasBegun,
      run(typed) {
        const file = typed || `freehold-${visit.room().id.slice(0, 6)}.jsonl`;
        try {
          writeFileSync(file, formatRecord(record()), { flag: 'wx' });
        } catch (error) {
          const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
          throw exists ? new Error(`${file} exists already. Name another file.`) : error;
        }
        return [`Saved as ${file}.`];
      },
    },
    {
      name: 'dice',
      help: 'how to check that the dice are fair',
      when: hasBegun,
      run() {
        const { seedHash } = record().header.luck as { seedHash: string };
        return [
          FAIR_DICE,
          `Hash: ${seedHash}`,
          `Seed: ${revealedSeedOf(record()) ?? 'secret until the game ends'}`,
        ];
      },
    },
    {
      name: 'rematch',
      help: 'play again with the same people',
      when: (room) => room.phase === 'over' && (isSeated(room) || room.rematch !== null),
      run: async () => (moveOn(await visit.rematch()), []),
    },
  ];
}

/** The seat of a named player; with no name, one's own. */
function seatNamed({ seats, you }: RoomView, typed: string): SeenSeat {
  const taken = seats.flatMap(({ name }, seat) => (name === null ? [] : { seat, name }));
  return taken.find(({ seat }) => typed === '' && seat === you) ?? taken[valueOf(matchPlayer(typed, taken))];
}

function valueOf<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new Error(parsed.problem.message);
  return parsed.value;
}
