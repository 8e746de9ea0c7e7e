import type { Board } from './board.ts';
import { classicNamed } from './classic-named.ts';

const SQUARES = [
  "Los",
  "Badstraße",
  "Gemeinschaftsfeld",
  "Turmstraße",
  "Einkommensteuer",
  "Südbahnhof",
  "Chausseestraße",
  "Ereignisfeld",
  "Elisenstraße",
  "Poststraße",
  "Gefängnis / Nur zu Besuch",
  "Seestraße",
  "Elektrizitätswerk",
  "Hafenstraße",
  "Neue Straße",
  "Westbahnhof",
  "Münchner Straße",
  "Gemeinschaftsfeld",
  "Wiener Straße",
  "Berliner Straße",
  "Frei Parken",
  "Theaterstraße",
  "Ereignisfeld",
  "Museumstraße",
  "Opernplatz",
  "Nordbahnhof",
  "Lessingstraße",
  "Schillerstraße",
  "Wasserwerk",
  "Goethestraße",
  "Gehe ins Gefängnis",
  "Rathausplatz",
  "Hauptstraße",
  "Gemeinschaftsfeld",
  "Bahnhofstraße",
  "Hauptbahnhof",
  "Ereignisfeld",
  "Parkstraße",
  "Zusatzsteuer",
  "Schlossallee",
];

const GROUPS = ['Braun', 'Hellblau', 'Pink', 'Orange', 'Rot', 'Gelb', 'Grün', 'Dunkelblau', 'Bahnhöfe', 'Werke'];

/** The classic board with the names of the German edition, in euros. */
export const GERMANY: Board = {
  ...classicNamed('germany', SQUARES, GROUPS),
  currency: '€',
  currencyAfter: true,
};
