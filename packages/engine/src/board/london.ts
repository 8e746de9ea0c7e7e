import { ATLANTIC_CITY } from './atlantic-city.ts';
import type { Board } from './board.ts';

const NAMES = ["Go","Old Kent Road","Community Chest","Whitechapel Road","Income Tax","King's Cross Station","The Angel, Islington","Chance","Euston Road","Pentonville Road","Jail / Just Visiting","Pall Mall","Electric Company","Whitehall","Northumberland Avenue","Marylebone Station","Bow Street","Community Chest","Marlborough Street","Vine Street","Free Parking","Strand","Chance","Fleet Street","Trafalgar Square","Fenchurch Street Station","Leicester Square","Coventry Street","Water Works","Piccadilly","Go To Jail","Regent Street","Oxford Street","Community Chest","Bond Street","Liverpool Street Station","Chance","Park Lane","Super Tax","Mayfair"];

/** The classic board with London's names, in pounds. */
export const LONDON: Board = {
  ...ATLANTIC_CITY,
  name: 'london',
  currency: '£',
  groups: ATLANTIC_CITY.groups.map((group) => group.id === 'railroad' ? { ...group, name: 'Stations' } : group),
  squares: ATLANTIC_CITY.squares.map((square, index) => ({ ...square, name: NAMES[index] })),
};
