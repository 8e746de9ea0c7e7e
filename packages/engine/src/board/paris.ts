import type { Board } from './board.ts';
import { classicNamed } from './classic-named.ts';

const SQUARES = [
  "Départ",
  "Boulevard de Belleville",
  "Caisse de Communauté",
  "Rue Lecourbe",
  "Impôts sur le Revenu",
  "Gare Montparnasse",
  "Rue de Vaugirard",
  "Chance",
  "Rue de Courcelles",
  "Avenue de la République",
  "Prison / Simple Visite",
  "Boulevard de la Villette",
  "Compagnie d'Électricité",
  "Avenue de Neuilly",
  "Rue de Paradis",
  "Gare de Lyon",
  "Avenue Mozart",
  "Caisse de Communauté",
  "Boulevard Saint-Michel",
  "Place Pigalle",
  "Parc Gratuit",
  "Avenue Matignon",
  "Chance",
  "Boulevard Malesherbes",
  "Avenue Henri-Martin",
  "Gare du Nord",
  "Faubourg Saint-Honoré",
  "Place de la Bourse",
  "Compagnie des Eaux",
  "Rue La Fayette",
  "Allez en Prison",
  "Avenue de Breteuil",
  "Avenue Foch",
  "Caisse de Communauté",
  "Boulevard des Capucines",
  "Gare Saint-Lazare",
  "Chance",
  "Avenue des Champs-Élysées",
  "Taxe de Luxe",
  "Rue de la Paix",
];

const GROUPS = ['Marron', 'Bleu clair', 'Rose', 'Orange', 'Rouge', 'Jaune', 'Vert', 'Bleu foncé', 'Gares', 'Compagnies'];

/** The classic board with the names of the French edition, in euros. */
export const PARIS: Board = {
  ...classicNamed('paris', SQUARES, GROUPS),
  currency: '€',
  currencyAfter: true,
};
