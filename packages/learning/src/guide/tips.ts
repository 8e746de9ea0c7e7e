import type { GameState } from '@freehold/engine';
import { say, sentences, t, type Phrase } from '@freehold/i18n';
import { jailName, money } from '@freehold/narration';
import type { TableView } from '@freehold/table';
import { isLimited, waysToRaise } from './passage.ts';
import { isAboutBuilding } from './topics.ts';

/** What is said the first time that a player meets a kind of decision. */
export interface Tip {
  /** It is stored once the tip has been seen, so it never changes. */
  readonly kind: string;
  readonly words: Phrase;
}

/** The setting that turns tips on and off. */
export const TIPS_CAPTION = {
  label: t`Explain new decisions`,
  help: t`Explains each kind of decision once. Turning it on again starts afresh.`,
};

/** The tip for the decision that is open at a screen; `null` if there is none, or one of its kind has been seen. */
export function tipFor({ state, deciding }: TableView, seen: readonly string[]): Tip | null {
  const tip = deciding === null ? null : tipIn(state);
  return tip && !seen.includes(tip.kind) ? tip : null;
}

function tipIn(state: GameState): Tip | null {
  const { wait, rules, players } = state;
  const tip = (kind: string, ...words: (Phrase | false)[]): Tip => ({ kind, words: sentences(...words) });
  switch (wait?.to) {
    case 'roll':
      if (players[wait.seat].inJail) {
        return tip(
          'jail',
          say`You are in ${jailName(state)}, and a double gets you out.`,
          rules.bail && say`Paying ${money(state, rules.jailFine)} does so at once.`,
        );
      }
      if (!rules.money) return null;
      return tip(
        'roll',
        isLimited(state)
          ? say`The aim is to buy deeds, collect rent, and be the richest when the game ends. Roll to move.`
          : say`The aim is to buy deeds, and collect rent until your rivals are bankrupt. Roll to move.`,
      );
    case 'purchase':
      return tip(
        'purchase',
        say`Nobody owns this yet. If you buy it, rivals who land here pay you rent.`,
        rules.auctions && say`If not, it is auctioned.`,
      );
    case 'end':
      return isAboutBuilding(state)
        ? tip(
            'building',
            say`You can build now. Each house raises a street's rent, but keep some cash for your rivals' rents.`,
          )
        : null;
    case 'bid':
      return isAboutBuilding(state)
        ? tip('shortage', say`The bank is running out of buildings, so this one goes to whoever bids most.`)
        : tip(
            'auction',
            say`This deed goes to whoever bids most, however little. If you pass, you cannot bid again.`,
          );
    case 'debt': {
      const ways = waysToRaise(state);
      return tip(
        'debt',
        ways
          ? say`You owe more than your cash. Unless you ${ways} to pay, you are bankrupt.`
          : say`You owe more than your cash, so you are bankrupt.`,
      );
    }
    case 'offer':
      return tip(
        'offer',
        say`You need not accept. Look at who would get a whole colour group: that is worth far more than its price.`,
      );
    case 'transfer':
      return tip(
        'transfer',
        say`A mortgaged deed earns no rent. Lift the mortgage now, or pay a tenth and leave it for later.`,
      );
    case 'route':
      return tip(
        'route',
        say`The speed die lets you choose where to go. Each square shows what you would meet there.`,
      );
    case 'choice':
      return tip(
        'choice',
        say`This card gives you a choice: pay a known sum, or take your chance with another card.`,
      );
    case 'vote':
      return tip(
        'vote',
        say`If everyone agrees, the game ends now.`,
        rules.money && say`The richest player then wins.`,
      );
    case undefined:
      return null;
  }
}
