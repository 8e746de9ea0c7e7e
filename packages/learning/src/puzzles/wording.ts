import { current, pending, type Command } from '@freehold/engine';
import { capitalized, say, sentences, type Phrase } from '@freehold/i18n';
import { describeItems, describeLot, describePlay, jailName, money, player } from '@freehold/narration';
import type { Answer } from './marking.ts';
import type { Question } from './reply.ts';
import { THEME_CAPTIONS } from './themes.ts';

/** What a puzzle asks, and how to give the answer at the table. */
export function describeTask(question: Question, [best, tempting]: readonly Answer[]): Phrase {
  const { theme, state, seat } = question;
  const regretted = best.commands.length === 0 && tempting.commands.at(-1);
  const who = say`You are ${player(state, seat)}.`;
  if (regretted && regretted.type === 'offer') {
    const [give, get] = [regretted.give, regretted.get].map((items) => describeItems(state, items));
    return sentences(
      who,
      say`Would you offer ${player(state, regretted.to)} ${give} for ${get}? Do so, or carry on.`,
    );
  }
  return sentences(who, THEME_CAPTIONS[theme].help, howToAnswer(question));
}

function howToAnswer({ theme, state }: Question): Phrase | null {
  switch (theme) {
    case 'bid':
      return say`Bid until you win ${describeLot(state, current(state, 'auction'))}, or pass.`;
    case 'build':
      return state.wait?.to === 'end'
        ? say`Build as much as is wise, if any, and end your turn.`
        : say`Build as much as is wise, if any, and carry on.`;
    case 'raise':
      return say`Sell or mortgage until the debt is paid.`;
    case 'trade':
      return say`Make an offer that wins you the most, and that a rival will take.`;
    case 'jail':
      return say`Leave ${jailName(state)} now, or stay and roll.`;
    case 'offer':
    case 'buy':
    case 'move':
      return null;
  }
}

/** An answer as something to do, starting with a capital. */
export function describeAnswer({ theme, state }: Question, commands: readonly Command[]): Phrase {
  const last = commands.at(-1);
  const auction = pending(state, 'auction');
  const made = commands.filter(({ type }) => type !== 'end' && (type !== 'roll' || theme === 'jail'));
  const [first, ...rest] = ((): Phrase => {
    if (made.length === 0) return theme === 'trade' ? say`make no trade` : say`leave things as they are`;
    if (last?.type === 'resign' || last?.type === 'bankrupt') return say`give up the game`;
    if (made.length > 1) return describePlay(state, made, 'plain');
    if (last?.type === 'accept' || last?.type === 'reject')
      return last.type === 'accept' ? say`accept` : say`reject`;
    if (last?.type === 'pass' && auction) return say`let ${describeLot(state, auction)} go`;
    return describePlay(state, made, 'plain');
  })();
  return [{ ...first, text: capitalized(first.text) }, ...rest];
}

/** The amounts that are right for an answer; `null` if it has no range. */
export function describeRange({ state }: Question, { commands, range }: Answer): Phrase | null {
  if (!range) return null;
  const [least, most] = range;
  const sum = (amount: number): Phrase => money(state, Math.abs(amount));
  if (commands.at(-1)?.type === 'bid')
    return say`Any winning bid from ${sum(least)} to ${sum(most)} is right.`;
  if (least >= 0) return say`Paying anything from ${sum(least)} to ${sum(most)} is right.`;
  return most <= 0
    ? say`Getting anything from ${sum(most)} to ${sum(least)} is right.`
    : say`Anything from getting ${sum(least)} to paying ${sum(most)} is right.`;
}
