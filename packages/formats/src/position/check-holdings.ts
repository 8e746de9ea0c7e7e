import {
  HOTEL,
  isDeed,
  layoutOf,
  levelAbove,
  takesBuildings,
  type Building,
  type Holding,
  type Position,
  type Rules,
  type Seat,
  type SquareIndex,
} from '@freehold/engine';
import { counted, t } from '@freehold/i18n';
import { impossible, type Path } from '../problem.ts';

/** A holding, with whose it is and where the position states it. */
interface Claim extends Holding {
  readonly seat: Seat;
  readonly path: Path;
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
  assertStock(built, 'house', rules.houses);
  assertStock(built, 'hotel', rules.hotels);
}

function assertDeed(
  claim: Claim,
  earlier: Claim | undefined,
  { board, players }: Position,
  rules: Rules,
): void {
  const square =
    board.squares[claim.square] ?? impossible(claim.path, t`There is no square ${claim.square}.`);
  const { name } = square;
  if (!isDeed(square)) impossible(claim.path, t`${name} cannot be owned.`);
  if (earlier) impossible(claim.path, t`${name} is already owned by ${players[earlier.seat].name}.`);
  if (claim.level !== 0 && !takesBuildings(square))
    impossible(claim.path, t`Nothing can be built on ${name}.`);
  if (!Number.isInteger(claim.level) || claim.level < 0 || claim.level > rules.topLevel) {
    const most =
      rules.topLevel === HOTEL ? t`4 houses or a hotel` : counted(rules.topLevel, '# house', '# houses');
    impossible(claim.path, t`In ${rules.name}, ${name} holds ${most} at most.`);
  }
  if (claim.level > rules.housesPerHotel && claim.level !== HOTEL)
    impossible(claim.path, t`${name} cannot have 4 houses when a hotel follows 3. A hotel is houses: 5.`);
  if (claim.mortgaged && !rules.mortgages)
    impossible(claim.path, t`${name} cannot be mortgaged while the option mortgages is off.`);
  if (claim.mortgaged && !rules.raisingMoney)
    impossible(claim.path, t`There are no mortgages in ${rules.name}.`);
}

function assertGroup(claim: Claim, claims: Map<SquareIndex, Claim>, position: Position, rules: Rules): void {
  const { groups, groupOf } = layoutOf(position.board);
  const nameOf = (square: SquareIndex): string => position.board.squares[square].name;
  const [built, owner] = [nameOf(claim.square), position.players[claim.seat].name];
  for (const square of groups[groupOf[claim.square]].squares) {
    const [neighbour, name] = [claims.get(square), nameOf(square)];
    if (neighbour?.seat !== claim.seat)
      impossible(claim.path, t`${built} cannot have buildings unless ${owner} also owns ${name}.`);
    if (neighbour.mortgaged)
      impossible(claim.path, t`${built} cannot have buildings while ${name} is mortgaged.`);
    if (rules.evenBuilding && claim.level > levelAbove(rules, neighbour.level))
      impossible(
        claim.path,
        t`Houses must be even across a group, but ${built} has ${claim.level} and ${name} has ${neighbour.level}.`,
      );
  }
}

function assertStock(built: readonly Claim[], building: Building, stock: number | 'unlimited'): void {
  if (stock === 'unlimited') return;
  const countAt = (level: number): number => (building === 'hotel' ? Number(level === HOTEL) : level % HOTEL);
  const total = built.reduce((sum, { level }) => sum + countAt(level), 0);
  let left = stock;
  const tooMany = built.find(({ level }) => (left -= countAt(level)) < 0);
  if (!tooMany) return;
  const all =
    building === 'hotel' ? counted(total, '# hotel', '# hotels') : counted(total, '# house', '# houses');
  impossible(tooMany.path, t`The position has ${all}, but the bank has only ${stock}.`);
}
