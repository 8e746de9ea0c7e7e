import { BOARDS, createPosition, type Board, type Options, type RuleSetName } from '@freehold/engine';
import { checkPosition } from '@freehold/formats';
import { defaultSeats, nextSeat, type SeatDraft } from '@freehold/table';

/** All that the set-up page asks for. */
export interface Setup {
  readonly rules: RuleSetName;
  readonly board: Board;
  readonly options: Partial<Options>;
  readonly players: readonly SeatDraft[];
}

const KEY = 'freehold:setup';

/** The set-up of a first game. */
function standardSetup(): Setup {
  return { rules: 'classic', board: BOARDS['atlantic-city'], options: {}, players: defaultSeats() };
}

/** The set-up that last started a game in this browser. It is only a convenience, so one that fails is dropped. */
export function lastSetup(): Setup {
  try {
    const setup: Setup = JSON.parse(localStorage.getItem(KEY) ?? '');
    if (checkPosition(createPosition(setup)) === null) return setup;
  } catch {
    // There is none, or storage is refused.
  }
  return standardSetup();
}

/** Keeps a set-up for the next game. */
export function rememberSetup(setup: Setup): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(setup));
  } catch {
    // The next game starts from the standard set-up.
  }
}

/** The standard set-up, for the person who last played here, under their own name and with their own piece. */
export function quickSetup(): Setup {
  const standard = standardSetup();
  const { name, piece } = lastSetup().players.find(({ bot }) => bot === null) ?? standard.players[0];
  const players: SeatDraft[] = [{ name, piece, bot: null }];
  while (players.length < standard.players.length) players.push(nextSeat(players));
  const own = { ...standard, players };
  return checkPosition(createPosition(own)) === null ? own : standard;
}
