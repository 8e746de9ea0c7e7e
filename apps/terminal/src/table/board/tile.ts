import { HOTEL, NOBODY, type GameState, type Seat, type SquareIndex } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { printedFigure } from '@freehold/narration';
import { seatsOn, type Destination } from '@freehold/views';
import type { Size } from '../../kit/text/block.ts';
import { hasTints, type Display } from '../../kit/text/display.ts';
import {
  clipped,
  fitted,
  joined,
  line,
  overlaid,
  repeated,
  sliceLine,
  styled,
  widthOf,
  type Line,
} from '../../kit/text/line.ts';
import { blend, onColor, STYLES, type Style } from '../../kit/text/style.ts';
import { colorOf, markOf, pieceOf } from '../seats.ts';
import { shortName } from './short-name.ts';

/** A board at one moment, and what is pointed out on it. */
export interface BoardView {
  readonly state: GameState;
  readonly display: Display;
  readonly cursor?: SquareIndex | null;
  /** Where a piece is drawn while it is on its way. */
  readonly moving?: { readonly seat: Seat; readonly at: SquareIndex } | null;
  /** A few characters by square, such as a chance of landing, shown in place of prices. */
  readonly notes?: ReadonlyMap<SquareIndex, string> | null;
  /** Squares to choose between, each tagged with what it would cost. */
  readonly routes?: readonly Destination[];
}

/** The side of a tile that faces the middle of the board, where its colour band is. */
export type Facing = 'up' | 'down' | 'left' | 'right';

/** Tiles bring their own background, so the board looks the same in a light terminal and a dark one. */
const TILE_FILLS = ['#22272d', '#323840'];
const [INK, FAINT_INK, CURSOR_FILL] = ['#e6e9ed', '#9ba4ae', '#f2ead3'];
const ROUTE_FILLS: Readonly<Record<Destination['tone'], string>> = {
  loss: '#b3261e',
  gain: '#1a7040',
  sale: '#f0c05a',
  plain: '#66707a',
};

/** The room that a route's tag may take from the name of a square that has only one row. */
const LONGEST_TAG = 4;
const BAND_PATTERNS = '░▒▓';
const MORTGAGE_SIGNS = [t`mortgaged`, t`mort`];
const HOTEL_SIGN = t`HOTEL`;

/** One square, at exactly a size. In a row, each but the first gives a column to part it from the one before. */
export function drawTile(
  view: BoardView,
  square: SquareIndex | null,
  size: Size,
  facing: Facing,
  isFirst = false,
): Line[] {
  if (square === null) {
    const fill = hasTints(view.display) ? { fill: TILE_FILLS[1] } : {};
    return Array.from({ length: size.height }, () => repeated(' ', size.width, fill));
  }
  return facing === 'up' || facing === 'down'
    ? drawUpright(view, square, size, facing, isFirst)
    : drawSideways(view, square, size, facing);
}

function drawUpright(
  view: BoardView,
  square: SquareIndex,
  { width, height }: Size,
  facing: Facing,
  isFirst: boolean,
): Line[] {
  const { ground, name } = stylesOf(view, square);
  const room = isFirst ? width : width - 1;
  const names = shortName(view.state.board.squares[square], { width: room, height: height > 4 ? 2 : 1 });
  const rows = [...names.map((row) => styled(row, name)), ...Array<Line>(height - 3 - names.length).fill([])];
  const [pieces, status] = [piecesOn(view, square, room), statusOf(view, square, room)];
  const edge = !isFirst && (hasTints(view.display) ? ' ' : styled('│', STYLES.muted));
  const body = [...rows, ...(facing === 'up' ? [pieces, status] : [status, pieces])].map((row) =>
    styled(line(edge, fitted(row, room, 'center')), ground),
  );
  const buildings = buildingsOn(view, square, room);
  const band = hasTints(view.display)
    ? bandOf(view, square, width, buildings && ` ${buildings}`, '─')
    : line(
        !isFirst && styled(facing === 'up' ? '┬' : '┴', STYLES.muted),
        bandOf(view, square, room, buildings, '─'),
      );
  return facing === 'up' ? [band, ...body] : [...body, band];
}

function drawSideways(view: BoardView, square: SquareIndex, { width, height }: Size, facing: Facing): Line[] {
  const { ground, name } = stylesOf(view, square);
  const bandWidth = width < 14 ? 2 : 3;
  const margin = width < 14 ? 0 : 1;
  const room = width - bandWidth - margin;
  const pieces = piecesOn(view, square, height === 1 ? 4 : room - 5);
  const status = statusOf(view, square, height === 1 ? 1 : room - widthOf(pieces) - 1);
  const nameRoom = height === 1 ? room - widthOf(status) - Math.sign(status.length) : room;
  const names = shortName(view.state.board.squares[square], { width: nameRoom, height: height > 2 ? 2 : 1 });
  const rows = names.map((row) => styled(row, name));
  if (height === 1) rows[0] = line(fitted(rows[0], room - widthOf(status)), status);
  else rows.push(status);
  const last = rows.length - 1;
  const pieceColumn = room - widthOf(pieces) - (height === 1 ? widthOf(status) : 1);
  if (pieces.length > 0) rows[last] = overlaid(rows[last], pieces, pieceColumn);

  const top = Math.floor((height - rows.length) / 2);
  return Array.from({ length: height }, (_, row) => {
    const body = styled(line(repeated(' ', margin), fitted(rows[row - top], room)), ground);
    const buildings = row === top ? buildingsOn(view, square, bandWidth) : '';
    const band = bandOf(view, square, bandWidth, buildings, facing === 'right' ? '  │' : '│  ');
    return facing === 'right' ? line(body, band) : line(band, body);
  });
}

function stylesOf(
  { state, display, cursor }: BoardView,
  square: SquareIndex,
): Record<'ground' | 'name', Style> {
  const isDeed = state.layout.groupOf[square] >= 0;
  if (!hasTints(display)) return { ground: {}, name: cursor === square ? STYLES.selected : {} };
  if (cursor === square) return { ground: { fill: CURSOR_FILL, color: '#101010' }, name: STYLES.strong };
  const owner = state.owners[square];
  const plain = TILE_FILLS[square % 2];
  const isEarning = owner !== NOBODY && !state.mortgaged[square];
  const fill = isEarning ? blend(plain, colorOf(owner), 0.3) : plain;
  const isFaint = state.rules.money && (!isDeed || state.mortgaged[square]);
  return { ground: { fill, color: isFaint ? FAINT_INK : INK }, name: {} };
}

/** The group's colour with the buildings on it. Without colour, neighbouring groups differ in pattern. */
function bandOf(view: BoardView, square: SquareIndex, width: number, buildings: string, rule: string): Line {
  const { layout } = view.state;
  const group = layout.groups[layout.groupOf[square]];
  if (group && view.display.colors !== 'none')
    return styled(fitted(buildings, width, 'center'), onColor(group.color));
  if (hasTints(view.display)) return repeated(' ', width, stylesOf(view, square).ground);
  const place = layout.groups.filter(({ kind }) => kind === 'street').indexOf(group);
  const pattern = place < 0 ? rule : BAND_PATTERNS[place % 3];
  const repeats = pattern.repeat(width);
  const band = styled(rule.startsWith(' ') ? repeats.slice(-width) : repeats.slice(0, width), STYLES.muted);
  return overlaid(band, styled(buildings, STYLES.strong), Math.floor((width - buildings.length) / 2));
}

function buildingsOn({ state }: BoardView, square: SquareIndex, width: number): string {
  const level = state.levels[square];
  if (state.mortgaged[square]) return MORTGAGE_SIGNS.find((sign) => widthOf(sign) <= width) ?? t`M`;
  if (level === HOTEL) return widthOf(HOTEL_SIGN) <= width ? HOTEL_SIGN : t`H`;
  return level <= width ? '▲'.repeat(level) : `${level}▲`;
}

/** The owner's mark in lower case, which tells it from their piece, or else the price; without money, the number. */
function statusOf(view: BoardView, square: SquareIndex, width: number): Line {
  const { state, display, notes, cursor } = view;
  const owner = state.owners[square];
  const route = view.routes?.find((one) => one.square === square);
  const tag = route?.tags.find((text) => widthOf(text) <= (width > 1 ? width : LONGEST_TAG));
  if (route) return styled(tag, onColor(ROUTE_FILLS[route.tone]));
  const note = notes?.get(square);
  if (note && note.length <= Math.max(width, 3)) return styled(note, STYLES.strong);
  if (!state.rules.money) return styled(`${square}`, STYLES.strong);
  const isLit = hasTints(display) && cursor !== square;
  if (owner !== NOBODY) {
    const { name } = state.players[owner];
    const color = isLit ? blend(colorOf(owner), '#ffffff', 0.45) : colorOf(owner);
    const label =
      width >= Math.min(6, Math.max(4, widthOf(name)))
        ? clipped(name, width)
        : markOf(state, owner).toLowerCase();
    return styled(label, { color, bold: true });
  }
  const price = printedFigure(state, square).find((text) => widthOf(text) <= width);
  if (notes || view.routes || (state.layout.kinds[square] === 'free-parking' && state.pot === 0)) return [];
  return styled(price, isLit ? { color: FAINT_INK } : hasTints(display) ? {} : STYLES.muted);
}

/** The pieces on a square, the mover's first. Those in jail stand behind bars, and a crowd ends in `+`. */
function piecesOn({ state, moving }: BoardView, square: SquareIndex, width: number): Line {
  const { players } = state;
  const seats = seatsOn(state, square, moving);
  if (seats.length === 0) return [];
  const drawn = (isWide: boolean): Line => {
    const held = (isJailed: boolean): Line =>
      line(
        ...seats
          .filter((seat) => players[seat].inJail === isJailed)
          .map((seat) => pieceOf(state, seat, isWide)),
      );
    return joined([held(false), held(true).length > 0 && line('#', held(true))], '');
  };
  const fitting = [drawn(true), drawn(false)].find((pieces) => widthOf(pieces) <= width);
  const narrow = line(...seats.map((seat) => pieceOf(state, seat)));
  return fitting ?? (seats.length <= width ? narrow : line(sliceLine(narrow, 0, width - 1), '+'));
}
