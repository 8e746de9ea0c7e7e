// Squares of the classic board, for tests to name.
export const BROWNS = [1, 3];
export const [MEDITERRANEAN, BALTIC] = BROWNS;
export const LIGHT_BLUES = [6, 8, 9];
export const [ORIENTAL] = LIGHT_BLUES;
export const DARK_BLUES = [37, 39];
export const [PARK_PLACE, BOARDWALK] = DARK_BLUES;
export const RAILROADS = [5, 15, 25, 35];
export const [READING, PENNSYLVANIA_RAILROAD] = RAILROADS;
export const UTILITIES = [12, 28];
export const [ELECTRIC_COMPANY] = UTILITIES;
export const [GO, INCOME_TAX, CHANCE, JAIL, FREE_PARKING, GO_TO_JAIL] = [0, 4, 7, 10, 20, 30];
