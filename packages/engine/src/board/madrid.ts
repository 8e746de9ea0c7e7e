import type { Board } from './board.ts';
import { classicNamed } from './classic-named.ts';

const SQUARES = [
  "Salida",
  "Ronda de Valencia",
  "Caja de Comunidad",
  "Plaza Lavapiés",
  "Impuesto sobre el Capital",
  "Estación de Goya",
  "Glorieta Cuatro Caminos",
  "Suerte",
  "Avenida Reina Victoria",
  "Calle Bravo Murillo",
  "Cárcel / Solo Visitas",
  "Glorieta de Bilbao",
  "Compañía de Electricidad",
  "Calle Alberto Aguilera",
  "Calle Fuencarral",
  "Estación de las Delicias",
  "Avenida Felipe II",
  "Caja de Comunidad",
  "Calle Velázquez",
  "Calle Serrano",
  "Parking Gratuito",
  "Avenida de América",
  "Suerte",
  "Calle María de Molina",
  "Calle Cea Bermúdez",
  "Estación del Mediodía",
  "Avenida de los Reyes Católicos",
  "Calle Bailén",
  "Compañía de Aguas",
  "Plaza de España",
  "Ve a la Cárcel",
  "Puerta del Sol",
  "Calle Alcalá",
  "Caja de Comunidad",
  "Gran Vía",
  "Estación del Norte",
  "Suerte",
  "Paseo de la Castellana",
  "Impuesto de Lujo",
  "Paseo del Prado",
];

const GROUPS = ['Marrón', 'Azul claro', 'Rosa', 'Naranja', 'Rojo', 'Amarillo', 'Verde', 'Azul oscuro', 'Estaciones', 'Compañías'];

/** The classic board with the names of the Spanish edition, in euros. */
export const MADRID: Board = {
  ...classicNamed('madrid', SQUARES, GROUPS),
  currency: '€',
  currencyAfter: true,
};
