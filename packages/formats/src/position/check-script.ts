import { cardNamed, DECK_NAMES, initialState, isDeed } from '@freehold/engine';
import type { DeckName, GameState, Position, Script } from '@freehold/engine';
import { counted, plural, t } from '@freehold/i18n';
import { impossible } from '../problem.ts';
import { quoted } from '../text/wording.ts';

/** Rejects scripted luck that the position's dice, decks and deeds could not give. */
export function assertScript(
  { dice = [], speedDice = [], cards = {}, deals = [] }: Script,
  position: Position,
): void {
  const state = initialState(position);
  const { rules, board } = state;
  dice.forEach((roll, place) => {
    if (roll.length === rules.dice && roll.every((face) => face >= 1 && face <= rules.sides)) return;
    const message = t`A roll of ${plural(rules.dice, '# die', '# dice')} of ${rules.sides} sides cannot show [${roll.join(', ')}].`;
    impossible(['dice', place], message);
  });
  if (speedDice.length > 0 && !rules.speedDie)
    impossible(['speedDice'], t`The speed die is not rolled without the option speedDie.`);
  for (const deck of DECK_NAMES) assertCards(cards[deck] ?? [], deck, state);
  deals.forEach((square, place) => {
    const path = ['deals', place];
    if (place >= rules.dealtDeeds * position.players.length) {
      impossible(path, t`With dealtDeeds at ${rules.dealtDeeds}, fewer deeds than this are dealt.`);
    }
    const { name } = board.squares[square];
    if (!isDeed(board.squares[square])) impossible(path, t`${name} cannot be owned.`);
    if (state.owners[square] >= 0 || deals.indexOf(square) < place)
      impossible(path, t`${name} is already owned.`);
  });
}

function assertCards(names: readonly string[], deck: DeckName, { board, decks }: GameState): void {
  const cards = board.decks[deck];
  const left = new Set(decks[deck].unseen);
  names.forEach((name, place) => {
    const card = cardNamed(cards, name, [...left]);
    if (card !== undefined) return void left.delete(card);
    const [id] = name.split('#');
    const copies = counted(cards.filter((other) => other.id === id).length, '# card', '# cards');
    const message = t`There is no ${quoted(name)} left: the ${deck} deck has ${copies} with that id, held ones included.`;
    impossible(['cards', deck, place], message);
  });
}
