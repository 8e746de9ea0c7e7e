import { current, deedsOf, legalCommands, lowestBid, rivalsOf, sitesFor } from '@freehold/engine';
import type {
  GameState,
  LegalCommand,
  PlainCommand,
  Seat,
  SquareCommand,
  SquareIndex,
} from '@freehold/engine';
import { fold } from '../text/fold.ts';
import { matchPlayer } from './players.ts';
import { squareLabel } from './squares.ts';

/** The part of a line that is settled, and what may come next in place of the rest. */
interface Opening {
  readonly settled: string;
  readonly candidates: readonly string[];
}

/** The whole lines that a half-typed command could become, by one more word or name. Only what is legal is offered. */
export function completeCommand(text: string, state: GameState, seat = state.wait?.seat): string[] {
  const [, prefix = '', name, typed] = /^(\s*(?:([^:]*):\s*)?)(.*)$/s.exec(text) as RegExpExecArray;
  const named = name === undefined ? null : matchPlayer(name, state.players);
  const player = named ? (named.ok ? named.value : undefined) : seat;
  if (player === undefined) return [];
  const { settled, candidates } = openingOf(typed, state, player);
  const start = fold(typed.slice(settled.length));
  return [...new Set(candidates)]
    .filter((candidate) => fold(candidate).startsWith(start))
    .map((candidate) => prefix + settled + candidate);
}

function openingOf(typed: string, state: GameState, seat: Seat): Opening {
  const legal = legalCommands(state, seat);
  const [settled, word] = /^(\S+)\s+/.exec(typed) ?? [];
  if (settled === undefined) return { settled: '', candidates: legal.map(({ type }) => type) };
  const chosen = legal.filter(({ type }) => type === word.toLowerCase());
  const command = chosen.at(0);
  switch (command?.type) {
    case 'bid':
      return bidOpening(typed, settled, state, seat);
    case 'offer':
      return offerOpening(typed, settled, state, seat);
    case 'counter':
      return termsOpening(typed, settled, state, seat, current(state, 'offer').from);
    default:
      command satisfies PlainCommand | SquareCommand | undefined;
      return { settled, candidates: labelsOf(state, chosen.flatMap(squareOf)) };
  }
}

function squareOf(command: LegalCommand): SquareIndex[] {
  return 'square' in command ? [command.square] : [];
}

function labelsOf({ board }: GameState, squares: readonly SquareIndex[]): string[] {
  return squares.map((square) => squareLabel(square, board));
}

function bidOpening(typed: string, settled: string, state: GameState, seat: Seat): Opening {
  const { building } = current(state, 'auction');
  const sites = building ? sitesFor(state, seat, building) : [];
  const [withAmount] = /^\S+\s+\S+\s+/.exec(typed) ?? [];
  if (withAmount) return { settled: withAmount, candidates: labelsOf(state, sites) };
  const lowest = building ? Math.min(...sites.map((site) => lowestBid(state, site))) : lowestBid(state);
  return { settled, candidates: [String(lowest)] };
}

function offerOpening(typed: string, settled: string, state: GameState, seat: Seat): Opening {
  for (const { index, 0: space } of typed.matchAll(/\s+/g)) {
    const rest = typed.slice(index + space.length);
    const partner = matchPlayer(typed.slice(settled.length, index), state.players);
    if (partner.ok && /^((give|get)\s.*|g?|gi|giv|give|ge|get)$/is.test(rest)) {
      return termsOpening(typed, typed.slice(0, index + space.length), state, seat, partner.value);
    }
  }
  return { settled, candidates: rivalsOf(state, seat).map((rival) => state.players[rival].name) };
}

function termsOpening(typed: string, settled: string, state: GameState, seat: Seat, partner: Seat): Opening {
  const half = [...typed.matchAll(/\b(give|get)\s+/gi)].at(-1);
  if (!half) return { settled, candidates: ['give', 'get'] };
  const giver = half[1].toLowerCase() === 'give' ? seat : partner;
  const itemsStart = half.index + half[0].length;
  const earlier = typed.slice(itemsStart).split('+');
  const last = (earlier.pop() as string).trimStart();
  const taken = earlier.map(fold);
  const deeds = labelsOf(state, deedsOf(state, giver)).filter((label) => !taken.includes(fold(label)));
  const hasCard = state.players[giver].jailCards.length > taken.filter((item) => item === 'card').length;
  return {
    settled: typed.slice(0, typed.length - last.length),
    candidates: hasCard ? [...deeds, 'card'] : deeds,
  };
}
