import {
  BOARDS,
  createPosition,
  isDeed,
  legalCommands,
  OPTIONS,
  openingState,
  PRESETS,
  apply,
  refusalOf,
} from '@freehold/engine';
import { chooseMove } from '@freehold/bots';
import { anyCommand, chanceFrom, playChecked } from '@freehold/engine/testing';
import { textOf } from '@freehold/i18n';
import * as narration from '@freehold/narration';
import { expect, test } from 'vitest';
import { decisionOf } from './decision.ts';
import { highlightsOf } from './highlights.ts';

const standard = BOARDS['atlantic-city'];
const PLACES = {
  go: 'Launch Pad',
  jail: 'The Brig / Just Visiting',
  'go-to-jail': 'Arrested',
  'free-parking': 'Observatory',
  chance: 'Comet',
  chest: 'Cargo',
  tax: 'Refuelling',
};
const GROUPS = { railroad: 'Docks', utility: 'Reactors' };
const renamed = {
  ...standard,
  name: 'space',
  groups: standard.groups.map((group) => ({ ...group, name: GROUPS[group.id] ?? group.name })),
  squares: standard.squares.map((square, index) => ({
    ...square,
    name: isDeed(square) ? `Moon ${index}` : PLACES[square.kind],
  })),
};

/** Everything that could be said about some games on a board. "Go" as a verb opens a sentence, and is let by. */
function narrated(board) {
  const said = [];
  const chance = chanceFrom(1);
  const options = { ...PRESETS.family, auctions: true, jailFine: 60, rentInJail: false, maxRounds: 40 };
  for (let seed = 1; seed <= 4; seed++) {
    const position = createPosition({ board, options, players: ['Ada', 'Bo', 'Cy'] });
    const record = playChecked(seed, {
      position,
      choose(state) {
        const move = chooseMove(seed % 2 ? 'steady' : 'random', state, { seed });
        const wrong = anyCommand(state, chance);
        const refusal = refusalOf(state, wrong);
        said.push(
          narration.describeReason(state, move),
          narration.describeCommand(state, move.command),
          narration.describePlay(state, [move.command], 'past'),
          narration.describeSquare(state, state.players[state.turn.seat].at),
          decisionOf(state).prompt,
          ...decisionOf(state).actions.map(({ disabled }) => disabled ?? ''),
          ...legalCommands(state).map((command) => narration.commandLabel(state, command)),
          // A refusal may quote the words that commands are typed in.
          refusal ? narration.describeRefusal(state, wrong, refusal) : '',
        );
        return move.command;
      },
    });
    const state = openingState(record.header);
    for (const { facts } of record.entries) for (const fact of facts) apply(state, fact);
    said.push(
      ...narration.latestLines(record, Infinity).map(({ phrase }) => phrase),
      ...narration.describeHouseRules(position),
      ...highlightsOf(record, state).map(({ label }) => label),
      ...board.squares.map((_, square) => narration.describeSquare(state, square)),
    );
  }
  const captions = [
    ...Object.keys(OPTIONS).map((name) => narration.optionCaption({ board }, name)),
    ...Object.keys(PRESETS).map((name) => narration.presetCaption({ board }, name)),
  ];
  const cards = Object.values(board.decks).flat();
  said.push(
    ...captions.flatMap(({ label, help }) => [label, help]),
    ...narration.TOPICS.map((topic) => narration.describeTopic({ board }, topic)),
    ...cards.flatMap((card) => [card, { ...card, text: '' }].map((one) => narration.cardText(board, one))),
  );
  return [...new Set(said.map((words) => (typeof words === 'string' ? words : textOf(words))))];
}

test('London has stations, and no railroads', () => {
  const said = narrated(BOARDS.london);
  expect(said.filter((text) => /railroad/i.test(text))).toEqual([]);
  expect(said).toContain('You board the next station without a ticket. If it is owned, the fare is double.');
  expect(said).toContain('Ada goes to jail.');
});

test('nothing said on a wholly renamed board has a standard name in it', () => {
  const said = narrated(renamed);
  const standardNames = /jail|railroad|utilit|\bchest|parking/i;
  const goOrChance = /Chance|(?<!^|\. |: )\bGo\b/;
  expect(said.filter((text) => standardNames.test(text) || goOrChance.test(text))).toEqual([]);
  expect(said).toEqual(
    expect.arrayContaining([
      'Ada goes to The Brig.',
      'Use Brig card',
      'Brig fine: $60',
      'Double salary on Launch Pad: on',
      'Go on to the next of the Docks.',
    ]),
  );
});
