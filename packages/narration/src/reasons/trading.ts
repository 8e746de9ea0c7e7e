import { effectsOfTrade } from '@freehold/analysis';
import { completesGroup, type Reason } from '@freehold/bots';
import { current, reversed, type Items, type Offer } from '@freehold/engine';
import { say, sentences, type Phrase } from '@freehold/i18n';
import { describeSides } from '../effects.ts';
import { money } from '../money.ts';
import { player } from '../phrase.ts';
import { describeWorstRent, type Subject } from './subject.ts';

/** Why a player makes, takes, counters or turns down a trade, which is given as they see it. */
export function aboutTrade(subject: Subject, trade: Offer, reason: Reason): Phrase {
  const { state, command } = subject;
  const { from, to, give, get } = trade;
  const [mine, theirs] = describeSides(state, trade);
  if (command.type !== 'reject' && command.type !== 'counter') return sentences(mine, theirs);

  const [who, rival] = [player(state, from), player(state, to)];
  const givesGroup = completesGroup(state, to, give, get);
  const isForOwnGroup = !givesGroup && completesGroup(state, from, get, give);
  const crux = isForOwnGroup || (!givesGroup && give.squares.length === 0) ? mine : theirs;
  if (command.type === 'counter') return sentences(describeChange(subject, trade), crux);
  if (reason === 'keeps-reserve') {
    const [{ cash }] = effectsOfTrade(state, trade);
    return sentences(
      say`It would leave ${who} only ${money(state, cash)} for rents and houses.`,
      describeWorstRent(subject),
    );
  }
  if (reason === 'helps-rival-more')
    return sentences(say`It would do more for ${rival} than for ${who}.`, theirs);
  return sentences(say`${who} would get too little in return.`, crux);
}

/** How a counter differs from the offer that it answers. */
function describeChange({ state }: Subject, { give, get }: Offer): Phrase {
  const open = reversed(current(state, 'offer'));
  const more = get.cash - give.cash - (open.get.cash - open.give.cash);
  if (more > 0 && isSameGoods(give, open.give) && isSameGoods(get, open.get))
    return say`The same trade is worth making on terms that are ${money(state, more)} better.`;
  return say`The offer gives too little, but this trade would do.`;
}

function isSameGoods(one: Items, other: Items): boolean {
  return one.cards === other.cards && String(one.squares.toSorted()) === String(other.squares.toSorted());
}
