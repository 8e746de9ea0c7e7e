import type { Money } from '../quantities.ts';
import type { Board, Railroad, Street, Utility } from './board.ts';
import { CLASSIC_DECKS } from './classic-decks.ts';

function street(name: string, group: string, price: Money, houseCost: Money, rents: Money[]): Street {
  return { kind: 'street', name, group, price, rents, houseCost };
}

function railroad(name: string): Railroad {
  return { kind: 'railroad', name, group: 'railroad', price: 200, rents: [25, 50, 100, 200] };
}

function utility(name: string): Utility {
  return { kind: 'utility', name, group: 'utility', price: 150, multipliers: [4, 10] };
}

/** The classic board, and the default one. */
export const ATLANTIC_CITY: Board = {
  name: 'atlantic-city',
  currency: '$',
  groups: [
    { id: 'brown', name: 'Brown', color: '#8d5a3b' },
    { id: 'light-blue', name: 'Light blue', color: '#8fd0ee' },
    { id: 'pink', name: 'Pink', color: '#d9529c' },
    { id: 'orange', name: 'Orange', color: '#f29230' },
    { id: 'red', name: 'Red', color: '#dc3a34' },
    { id: 'yellow', name: 'Yellow', color: '#f4d03c' },
    { id: 'green', name: 'Green', color: '#2a9d5c' },
    { id: 'dark-blue', name: 'Dark blue', color: '#2b5cb8' },
    { id: 'railroad', name: 'Railroads', color: '#565d68' },
    { id: 'utility', name: 'Utilities', color: '#93a39b' },
  ],
  squares: [
    { kind: 'go', name: 'Go' },
    street('Mediterranean Avenue', 'brown', 60, 50, [2, 10, 30, 90, 160, 250]),
    { kind: 'chest', name: 'Community Chest' },
    street('Baltic Avenue', 'brown', 60, 50, [4, 20, 60, 180, 320, 450]),
    { kind: 'tax', name: 'Income Tax', amount: 200 },
    railroad('Reading Railroad'),
    street('Oriental Avenue', 'light-blue', 100, 50, [6, 30, 90, 270, 400, 550]),
    { kind: 'chance', name: 'Chance' },
    street('Vermont Avenue', 'light-blue', 100, 50, [6, 30, 90, 270, 400, 550]),
    street('Connecticut Avenue', 'light-blue', 120, 50, [8, 40, 100, 300, 450, 600]),
    { kind: 'jail', name: 'Jail / Just Visiting' },
    street('St. Charles Place', 'pink', 140, 100, [10, 50, 150, 450, 625, 750]),
    utility('Electric Company'),
    street('States Avenue', 'pink', 140, 100, [10, 50, 150, 450, 625, 750]),
    street('Virginia Avenue', 'pink', 160, 100, [12, 60, 180, 500, 700, 900]),
    railroad('Pennsylvania Railroad'),
    street('St. James Place', 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
    { kind: 'chest', name: 'Community Chest' },
    street('Tennessee Avenue', 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
    street('New York Avenue', 'orange', 200, 100, [16, 80, 220, 600, 800, 1000]),
    { kind: 'free-parking', name: 'Free Parking' },
    street('Kentucky Avenue', 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
    { kind: 'chance', name: 'Chance' },
    street('Indiana Avenue', 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
    street('Illinois Avenue', 'red', 240, 150, [20, 100, 300, 750, 925, 1100]),
    railroad('B. & O. Railroad'),
    street('Atlantic Avenue', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
    street('Ventnor Avenue', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
    utility('Water Works'),
    street('Marvin Gardens', 'yellow', 280, 150, [24, 120, 360, 850, 1025, 1200]),
    { kind: 'go-to-jail', name: 'Go To Jail' },
    street('Pacific Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
    street('North Carolina Avenue', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
    { kind: 'chest', name: 'Community Chest' },
    street('Pennsylvania Avenue', 'green', 320, 200, [28, 150, 450, 1000, 1200, 1400]),
    railroad('Short Line'),
    { kind: 'chance', name: 'Chance' },
    street('Park Place', 'dark-blue', 350, 200, [35, 175, 500, 1100, 1300, 1500]),
    { kind: 'tax', name: 'Luxury Tax', amount: 100 },
    street('Boardwalk', 'dark-blue', 400, 200, [50, 200, 600, 1400, 1700, 2000]),
  ],
  decks: CLASSIC_DECKS,
};
