import { optionNamesOf, optionsOn, type OptionName, type Position } from '@freehold/engine';
import { counted, t } from '@freehold/i18n';
import {
  describeBoardName,
  describeOptionValue,
  optionCaption,
  RULE_SET_CAPTIONS,
} from '@freehold/narration';

/** Something in which two ways to play can differ. */
export type Aspect = OptionName | 'rules' | 'board' | 'seats';

/** Two ways to play, by their order. */
export const SIDE_NAMES = [t`First rules`, t`Second rules`] as const;

/** How one aspect stands in a position, such as "Auctions: off". */
export function describeAspect(position: Position, aspect: Aspect): string {
  if (aspect === 'rules') return RULE_SET_CAPTIONS[position.rules].label;
  if (aspect === 'board') return describeBoardName(position.board.name);
  if (aspect === 'seats') return counted(position.players.length, '# player', '# players');
  const value = describeOptionValue(position, aspect, position.options[aspect] ?? null);
  return t`${optionCaption(position, aspect).label}: ${value}`;
}

/** Names for two ways to play: by the one thing in which they differ, or else by their order. */
export function labelsOf(first: Position, second: Position): [string, string] {
  const isChosen = ({ board, rules, options }: Position, name: OptionName): boolean =>
    options[name] !== optionsOn(board, rules)[name];
  const options = optionNamesOf('classic').filter(
    (name) =>
      first.options[name] !== second.options[name] && (isChosen(first, name) || isChosen(second, name)),
  );
  const others = (['rules', 'board', 'seats'] as const).filter(
    (aspect) => describeAspect(first, aspect) !== describeAspect(second, aspect),
  );
  const [aspect, ...more] = [...others, ...options];
  return aspect && more.length === 0
    ? [describeAspect(first, aspect), describeAspect(second, aspect)]
    : [...SIDE_NAMES];
}
