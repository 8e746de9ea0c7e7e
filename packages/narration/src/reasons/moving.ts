import { worthOfDraw } from '@freehold/bots';
import { cardChoice, NOBODY, prospectsOf, type Prospect } from '@freehold/engine';
import { plural, say, sentences, type Phrase } from '@freehold/i18n';
import { money } from '../money.ts';
import { jailName } from '../names.ts';
import { square } from '../phrase.ts';
import { forDeed } from './buying.ts';
import { cashOf, describeWorstRent, type Subject } from './subject.ts';

/** How many deeds a player in jail would be missing. */
export function deedsForSale({ state }: Subject): Phrase {
  const unsold = state.layout.deeds.filter((deed) => state.owners[deed] === NOBODY).length;
  return say`The bank still has ${plural(unsold, '# deed', '# deeds')} to sell, and none can be bought from ${jailName(state)}.`;
}

/** What moving on brings, against what it risks. */
export function safeToLeave(subject: Subject): Phrase {
  const { state } = subject;
  return sentences(
    state.rules.rentInJail
      ? say`Moving on pays better than waiting, with ${money(state, state.rules.salary)} for each lap.`
      : say`A player in ${jailName(state)} collects no rent.`,
    describeWorstRent(subject),
  );
}

/** What moving on risks. */
export function saferInJail(subject: Subject): Phrase {
  return sentences(
    describeWorstRent(subject),
    say`Waiting in ${jailName(subject.state)} keeps the ${cashOf(subject)} in hand safe for longer.`,
  );
}

/** The fine, against the cash in hand. */
export function savesTheFine(subject: Subject): Phrase {
  const { state } = subject;
  return say`A double would save the ${money(state, state.rules.jailFine)} fine, with ${cashOf(subject)} in hand.`;
}

/** The deed at the end of a route. */
export function goesToBuy(subject: Subject): Phrase {
  const { state, deed } = subject;
  return sentences(
    say`${square(state, deed)} is for sale at ${money(state, state.layout.prices[deed])}.`,
    forDeed(subject),
  );
}

/** What a route holds, and the dearest that it avoids. */
export function bestRoute({ state, deed }: Subject): Phrase {
  const routes = prospectsOf(state);
  const chosen = routes.find((route) => route.square === deed) as Prospect;
  const [worst] = routes.toSorted((one, other) => billOf(other) - billOf(one));
  const [name, sum] = [square(state, deed), money(state, chosen.amount)];
  const outcomes: Record<Prospect['meets'], () => Phrase> = {
    rent: () => say`${name} costs ${sum} in rent.`,
    tax: () => say`${name} costs ${sum} in tax.`,
    prize: () => say`${name} pays ${sum}.`,
    card: () => say`${name} costs nothing but what its card may ask.`,
    jail: () => say`${name} leads to ${jailName(state)}, where no rent is paid.`,
    sale: () => say`${name} costs nothing to land on.`,
    nothing: () => say`${name} costs nothing to land on.`,
  };
  return sentences(
    outcomes[chosen.meets](),
    chosen.salary > 0 && say`The way there pays ${money(state, chosen.salary)}.`,
    billOf(worst) > billOf(chosen)
      ? say`${square(state, worst.square)} would cost ${money(state, worst.amount)}.`
      : chosen.salary === 0 &&
          say`Going ${plural(chosen.steps, '# square', '# squares')} comes out best, counting the next salary and the rents that lie beyond.`,
  );
}

/** The sum asked, against what a card brings on average. */
export function paysOrDraws({ state, seat }: Subject): Phrase {
  const { amount = 0, deck = 'chance' } = cardChoice(state) ?? {};
  const worth = Math.round(worthOfDraw(state, seat, state.players[seat].at, deck));
  const [asked, mean] = [money(state, amount), money(state, Math.abs(worth))];
  return worth < 0
    ? say`Paying costs ${asked}, and a card from that deck costs about ${mean} on average.`
    : say`Paying costs ${asked}, and a card from that deck is worth about ${mean} on average.`;
}

function billOf({ meets, amount }: Prospect): number {
  return meets === 'rent' || meets === 'tax' ? amount : 0;
}
