import {
  createPosition,
  initialState,
  optionNamesOf,
  optionsOn,
  type GameState,
  type OptionName,
} from '@freehold/engine';
import { fold, matchChoice, type Parsed } from '@freehold/formats';
import { t, type Phrase } from '@freehold/i18n';
import {
  describeBoardName,
  describeOptionValue,
  optionCaption,
  RULE_SET_CAPTIONS,
} from '@freehold/narration';
import { defaultSeats } from '@freehold/table';
import { aim, cards, ending, jail, speedDie, turn } from './moving.ts';
import type { Picture, Writer } from './passage.ts';
import { auctions, building, buying, debt, mortgages, rent, trading } from './property.ts';
import { TOPIC_OF_OPTION, TOPICS, type TopicName } from './topics.ts';

/** One topic, as a game has it. */
export interface Topic {
  readonly name: TopicName;
  readonly title: string;
  readonly paragraphs: readonly Phrase[];
  /** Its options that differ from the board's own, each as "Label: value". */
  readonly houseRules: readonly string[];
  readonly picture: Picture | null;
}

/** How to play one game. */
export interface Guide {
  /** Its rule set and its board. */
  readonly setting: string;
  /** That game before its first roll, for drawing the pictures. */
  readonly state: GameState;
  readonly topics: readonly Topic[];
}

const WRITERS: Readonly<Record<TopicName, Writer>> = {
  aim,
  turn,
  buying,
  auctions,
  rent,
  building,
  trading,
  mortgages,
  debt,
  jail,
  cards,
  'speed-die': speedDie,
  ending,
};

/** Other words that people look a topic up by, besides the names of its options. */
const ALSO_CALLED: Readonly<Partial<Record<TopicName, readonly string[]>>> = {
  aim: ['goal', 'start', 'setup'],
  turn: ['roll', 'move', 'moving', 'double', 'go'],
  buying: ['buy', 'purchase', 'deed', 'property'],
  auctions: ['bid', 'bidding'],
  rent: ['group', 'railroad', 'station', 'utility', 'utilities'],
  building: ['build', 'sell', 'selling', 'shortage'],
  trading: ['trade', 'offer', 'counter'],
  mortgages: ['unmortgage', 'lift', 'interest', 'transfer'],
  debt: ['bankrupt', 'bankruptcy', 'raise'],
  jail: ['prison', 'fine'],
  cards: ['chance', 'chest', 'community-chest', 'tax', 'taxes', 'free-parking', 'pot'],
  'speed-die': ['bus', 'scout', 'triple'],
  ending: ['end', 'win', 'winning', 'net-worth', 'stop', 'resign'],
};

/** The guide to the board and the rules of a game: every topic that it has, or just one, even if it lacks that. */
export function guideTo({ board, rules }: Pick<GameState, 'board' | 'rules'>, only?: TopicName): Guide {
  const players = defaultSeats(rules.name).slice(0, 2);
  const state = { ...initialState(createPosition({ rules: rules.name, board, players, turn: 0 })), rules };
  const usual = optionsOn(board, rules.name);
  const changed = optionNamesOf(rules.name).filter((option) => rules[option] !== usual[option]);
  const topics = (only ? [only] : TOPICS).flatMap((name): Topic[] => {
    const { title, isAbsent, paragraphs, picture } = WRITERS[name](state);
    const houseRules = changed
      .filter((option) => TOPIC_OF_OPTION[option] === name)
      .map(
        (option) =>
          t`${optionCaption(state, option).label}: ${describeOptionValue(state, option, rules[option])}`,
      );
    const told = paragraphs.filter((paragraph) => paragraph !== false);
    return isAbsent && !only ? [] : [{ name, title, paragraphs: told, houseRules, picture: picture || null }];
  });
  return {
    setting: t`${RULE_SET_CAPTIONS[rules.name].label} rules · ${describeBoardName(board.name)}`,
    state,
    topics,
  };
}

/** The topic that some typed words are about. */
export function matchTopic(typed: string): Parsed<TopicName> {
  const stem = (word: string): string => fold(word).replace(/s$/, '');
  const options = Object.keys(TOPIC_OF_OPTION) as OptionName[];
  const found = TOPICS.find((name) =>
    [name, ...(ALSO_CALLED[name] ?? []), ...options.filter((option) => TOPIC_OF_OPTION[option] === name)]
      .map(stem)
      .includes(stem(typed)),
  );
  return found ? { ok: true, value: found } : matchChoice(typed, TOPICS, t`topic`);
}
