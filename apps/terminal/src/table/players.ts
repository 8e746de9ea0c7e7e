import { netWorth, type GameState, type Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { jailWord, nameOf, shortMoney } from '@freehold/narration';
import { describePiece, groupsHeldBy } from '@freehold/views';
import { flowed, windowed, type Size } from '../kit/text/block.ts';
import {
  clipped,
  fitted,
  joined,
  line,
  muted,
  spread,
  strong,
  styled,
  widthOf,
  type Line,
} from '../kit/text/line.ts';
import { STYLES } from '../kit/text/style.ts';
import { describePlayedBy } from './captions.ts';
import { badgeOf, markOf, pieceOf } from './seats.ts';

const ROOM_FOR_NAME = 12;

/** The players, a row each, and with room for it a second row of their deeds. The mover is kept in view. */
export function drawPlayers(state: GameState, { width, height }: Size): Line[] {
  const seats = [...state.players.keys()];
  const showsDeeds = state.rules.money && height >= 2 * seats.length;
  const amounts = seats.flatMap((seat) => [state.players[seat].cash, netWorth(state, seat)]);
  const figureWidth = Math.max(6, ...amounts.map((amount) => widthOf(shortMoney(state, amount))));
  const rows = seats.flatMap((seat) => [
    drawPlayer(state, seat, width, figureWidth),
    ...(showsDeeds ? [line('    ', drawHoldings(state, seat))] : []),
  ]);
  return windowed(rows, state.turn.seat, height);
}

/** The players in as few rows as will hold their names and cash. */
export function drawPlayersBriefly(state: GameState, width: number): Line[] {
  const pieces = state.players.map(({ cash, bankrupt }, seat) =>
    joined(
      [
        clipped(badgeOf(state, seat), 10),
        bankrupt ? muted(t`out`) : state.rules.money && shortMoney(state, cash),
      ],
      ' ',
    ),
  );
  return flowed(pieces, width);
}

function drawPlayer(state: GameState, seat: Seat, width: number, figureWidth: number): Line {
  const { name, bot, piece, cash, at, inJail, jailCards, bankrupt } = state.players[seat];
  const figure = (amount: number): Line => fitted(shortMoney(state, amount), figureWidth, 'right');
  if (bankrupt)
    return muted(
      spread(`  ${markOf(state, seat)} ${name}`, joined([t`out`, cash < 0 && figure(cash)], ' '), width),
    );

  const figures = state.rules.money
    ? line(strong(figure(cash)), ' ', muted(figure(netWorth(state, seat))))
    : muted(clipped(nameOf(state.board.squares[at]), Math.floor(width / 2)));
  const pointer = seat === state.turn.seat && !state.result ? styled('▸ ', STYLES.accent) : '  ';
  const room = width - 2 - widthOf(figures) - 1;
  const cards = jailCards.length > 0 && styled('◆'.repeat(jailCards.length), STYLES.good);
  // A long name for the jail would push out the player's, so it gives way to the bars that the board draws.
  const jail = widthOf(jailWord(state)) <= Math.max(4, room - ROOM_FOR_NAME) ? jailWord(state) : '#';
  const marks = joined([inJail && styled(jail, STYLES.bad), cards], ' ');
  const nameRoom = room - widthOf(marks) - Math.sign(marks.length);
  const who = joined(
    [nameRoom < 5 ? pieceOf(state, seat) : clipped(badgeOf(state, seat), nameRoom), marks],
    ' ',
  );
  const level = bot && describePlayedBy(bot);
  const aside = [joined([describePiece(piece), level], ', '), line(level)].find(
    (text) => widthOf(who) + 1 + widthOf(text) <= room,
  );
  return spread(line(pointer, who, aside && line(' ', muted(aside))), figures, width);
}

/** A patch for each deed, hollow if it is mortgaged. A whole group is underlined. */
function drawHoldings(state: GameState, seat: Seat): Line {
  const groups = groupsHeldBy(state, seat).map(({ group, whole, squares }) =>
    styled(squares.map((square) => (state.mortgaged[square] ? '○' : '■')).join(''), {
      color: group.color,
      underline: whole,
    }),
  );
  return groups.length > 0 ? joined(groups, ' ') : muted(state.players[seat].bankrupt ? '' : t`no deeds`);
}
