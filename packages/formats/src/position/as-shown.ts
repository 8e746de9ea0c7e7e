import { DECK_NAMES, HOTEL, type Board, type DeckName } from '@freehold/engine';
import { plural, t } from '@freehold/i18n';
import { LIMITS } from '../limits.ts';
import { findSquares } from '../notation/squares.ts';
import { impossible } from '../problem.ts';
import type { PositionFile } from './position-file-shape.ts';

type FilePlayer = PositionFile['players'][number];
type Owned = NonNullable<FilePlayer['owns']>[number];

/** A deed with its keys. */
export type FileHolding = Exclude<Owned, string>;

/** A player whose keys each hold one thing. */
export type SpeltOut = Omit<FilePlayer, 'owns'> & { readonly owns?: readonly FileHolding[] };

const REMARK = / ?\((?:(mortgaged)|((?:a |1 )?hotel)|(\d) houses?)\)$/i;

/** Takes apart what a file says in the words of `freehold show`. Whatever names a square as it stands is that square. */
export function spellOut({ owns, ...player }: FilePlayer, board: Board): SpeltOut {
  const spelt = { ...player, ...(owns && { owns: holdingsIn(owns, board) }) };
  if (player.at === undefined || findSquares(player.at, board).length > 0) return spelt;
  const [, at, cards] = /^(.*?)(?:,? with (\d+) jail cards?)?$/i.exec(player.at) as RegExpExecArray;
  return {
    ...spelt,
    ...(/^in jail$/i.test(at) ? { at: undefined, inJail: player.inJail ?? true } : { at }),
    ...(cards && { jailCards: player.jailCards ?? Number(cards) }),
  };
}

/** Some deeds, each with its keys. Commas part them, except inside a name such as `The Angel, Islington`. */
export function holdingsIn(owns: readonly Owned[], board: Board): FileHolding[] {
  const squaresIn = (text: string): number[] => findSquares(text.replace(REMARK, ''), board);
  const [only] = owns;
  const isLine = owns.length === 1 && typeof only === 'string' && squaresIn(only).length === 0;
  // A longer line names some deed twice, and is refused for that.
  const parts = isLine ? only.split(/ ?,[ ,]*(?=[^ ,])/, 2 * LIMITS.squares) : owns;
  const deeds: Owned[] = [];
  for (const part of parts) {
    const last = deeds.at(-1);
    const isText = typeof last === 'string' && typeof part === 'string';
    const [joined] = isText ? squaresIn(`${last}, ${part}`) : [];
    const goesOn =
      isText && joined !== undefined && (isLine || squaresIn(part).every((one) => one === joined));
    if (goesOn) deeds[deeds.length - 1] = `${last}, ${part}`;
    else deeds.push(part);
  }
  return deeds.map((deed) => (typeof deed === 'string' ? holdingIn(deed, board) : deed));
}

function holdingIn(text: string, board: Board): FileHolding {
  const bare = text.replace(/[ ,]+$/, '');
  const remark = findSquares(text, board).length === 0 && REMARK.exec(bare);
  if (!remark) return { square: bare || text };
  const [, mortgaged, hotel, houses] = remark;
  const square = bare.slice(0, remark.index);
  return mortgaged ? { square, mortgaged: true } : { square, houses: hotel ? HOTEL : Number(houses) };
}

/** Makes the function that turns a count of jail cards into the decks of some that no player names. */
export function jailCardDealer(players: readonly SpeltOut[], board: Board): (count: number) => DeckName[] {
  const named = players.flatMap(({ jailCards }) => (Array.isArray(jailCards) ? jailCards : []));
  const spare = DECK_NAMES.flatMap((deck) =>
    board.decks[deck]
      .flatMap(({ effect }) => (effect === 'get-out-of-jail' ? [deck] : []))
      .slice(named.filter((from) => from === deck).length),
  );
  return (count) =>
    count <= spare.length
      ? spare.splice(0, count)
      : impossible(
          [],
          t`The decks have ${plural(spare.length, '# jail card', '# jail cards')} left, not ${count}.`,
        );
}
