import { HOTEL, isDeed, layoutOf } from '@freehold/engine';
import type { Holding, Position, Rules, Seat, SquareIndex } from '@freehold/engine';
import { reject, type Path } from '../problem.ts';
import { counted } from '../text/wording.ts';

/** A holding, with whose it is and where the position states it. */
interface Claim extends Holding {
  readonly seat: Seat;
  readonly path: Path;
}

function impossible({ path }: Claim, message: string): never {
  return reject('impossible-position', message, { path });
}

/** Rejects deeds, buildings and mortgages that no game could have led to. */
export function assertHoldings(position: Position, rules: Rules): void {
  const claims = new Map<SquareIndex, Claim>();
  position.players.forEach(({ owns }, seat) =>
    owns.forEach((holding, place) => {
      const claim = { ...holding, seat, path: ['players', seat, 'owns', place] };
      assertDeed(claim, claims.get(claim.square), position, rules);
      claims.set(claim.square, claim);
    }),
  );
  const built = [...claims.values()].filter(({ level }) => level > 0);
  if (rules.wholeGroups) for (const claim of built) assertGroup(claim, claims, position, rules);
  assertStock(built, 'house', rules.houses, (level) => (level === HOTEL ? 0 : level));
  assertStock(built, 'hotel', rules.hotels, (level) => (level === HOTEL ? 1 : 0));
}

function assertDeed(
  claim: Claim,
  earlier: Claim | undefined,
  { board, players }: Position,
  rules: Rules,
): void {
  const square = board.squares[claim.square] ?? impossible(claim, `There is no square ${claim.square}.`);
  const { name } = square;
  if (!isDeed(square)) impossible(claim, `${name} cannot be owned.`);
  if (earlier) impossible(claim, `${name} is already owned by ${players[earlier.seat].name}.`);
  if (claim.level !== 0 && square.kind !== 'street') impossible(claim, `Nothing can be built on ${name}.`);
  if (!Number.isInteger(claim.level) || claim.level < 0 || claim.level > rules.topLevel) {
    const most = rules.topLevel === HOTEL ? '4 houses or a hotel' : counted(rules.topLevel, 'house');
    impossible(claim, `In ${rules.name}, ${name} holds ${most} at most.`);
  }
  if (claim.mortgaged && !rules.raisingMoney) impossible(claim, `There are no mortgages in ${rules.name}.`);
}

function assertGroup(claim: Claim, claims: Map<SquareIndex, Claim>, position: Position, rules: Rules): void {
  const { groups, groupOf } = layoutOf(position.board);
  const nameOf = (square: SquareIndex): string => position.board.squares[square].name;
  const start = `${nameOf(claim.square)} cannot have buildings`;
  for (const square of groups[groupOf[claim.square]].squares) {
    const neighbour = claims.get(square);
    if (neighbour?.seat !== claim.seat) {
      impossible(claim, `${start} unless ${position.players[claim.seat].name} also owns ${nameOf(square)}.`);
    }
    if (neighbour.mortgaged) impossible(claim, `${start} while ${nameOf(square)} is mortgaged.`);
    if (rules.evenBuilding && claim.level > neighbour.level + 1) {
      const levels = `${nameOf(claim.square)} has ${claim.level} and ${nameOf(square)} has ${neighbour.level}`;
      impossible(claim, `Houses must be even across a group, but ${levels}.`);
    }
  }
}

function assertStock(
  built: readonly Claim[],
  building: string,
  stock: number | 'unlimited',
  countAt: (level: number) => number,
): void {
  if (stock === 'unlimited') return;
  const total = built.reduce((sum, { level }) => sum + countAt(level), 0);
  let left = stock;
  const tooMany = built.find(({ level }) => (left -= countAt(level)) < 0);
  if (tooMany)
    impossible(tooMany, `The position has ${counted(total, building)}, but the bank has only ${stock}.`);
}
