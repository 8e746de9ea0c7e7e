import type { Theme } from '@freehold/learning/exercises';
import { gameAgainst, type Destination } from '@freehold/learning/progress';
import { quickSetup } from '$lib/files/last-setup.ts';
import { startGame } from '$lib/files/saves/start-game.ts';
import { linkTo } from '$lib/kit/address.ts';
import type { IconName } from '$lib/kit/icons.ts';

/** The address of a destination that has one. */
export function hrefOf(destination: Exclude<Destination, { to: 'game' }>): string {
  switch (destination.to) {
    case 'lesson':
      return linkTo(`/learn/${destination.id}`);
    case 'puzzle':
      return linkTo(
        `/puzzles/${destination.id ?? 'next'}${destination.theme ? `?theme=${destination.theme}` : ''}`,
      );
    case 'daily':
      return linkTo('/puzzles/daily');
    case 'mistakes':
      return linkTo('/mistakes');
    case 'review':
      return linkTo(`/replay?save=${encodeURIComponent(destination.save)}&panel=review`);
  }
}

const ICONS: Readonly<Record<Destination['to'], IconName>> = {
  lesson: 'hint',
  puzzle: 'puzzle',
  daily: 'sun',
  mistakes: 'again',
  review: 'graph',
  game: 'dice',
};

const THEME_ICONS: Readonly<Partial<Record<Theme, IconName>>> = {
  offer: 'chat',
  bid: 'ticket',
  build: 'home',
  raise: 'coins',
  trade: 'trade',
  jail: 'jail',
};

/** What makes a tile lead to a destination. */
export function wayTo(destination: Destination): { icon: IconName; href?: string; onclick?: () => void } {
  const theme = destination.to === 'puzzle' && destination.theme;
  const icon = (theme && THEME_ICONS[theme]) || ICONS[destination.to];
  return destination.to === 'game'
    ? { icon, onclick: () => void startGame(gameAgainst(destination.level, quickSetup())) }
    : { icon, href: hrefOf(destination) };
}
