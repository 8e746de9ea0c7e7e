import { reviewOf } from '@freehold/analysis';
import { BOTS, contextsFor } from '@freehold/bots';
import { foldRecord, luckOf, playInPlace } from '@freehold/engine';
import { newGame } from '@freehold/table';
import { openReplay } from '@freehold/replay';
import { expect, test } from 'vitest';
import { tryAt } from '../../test/playing.ts';
import { entriesIn } from '../progress/entries.ts';
import { mistakesIn } from './mistakes.ts';
import { openPuzzle } from './puzzle.ts';

/** A short game in which the two people play as `novice` and `casual` do. */
function careless(seed, options) {
  const { header } = newGame({ options, players: ['Ada', { name: 'Bo', bot: 'steady' }, 'Cy'] }, seed);
  const game = {
    state: foldRecord({ header, entries: [] }),
    luck: luckOf({ header, entries: [] }),
    facts: [],
  };
  const [contextAt, entries] = [contextsFor({ seed }), []];
  while (game.state.wait) {
    const { command } = [BOTS.novice, BOTS.steady, BOTS.casual][game.state.wait.seat](
      game.state,
      contextAt(game.state),
    );
    playInPlace(game, command);
    entries.push({ step: game.state.step, command, facts: game.facts.splice(0) });
  }
  return { header, entries };
}

test("a review's errors become puzzles that survive storing, in which the better move is right and the played one wrong", async () => {
  const record = careless(3, { maxRounds: 14, dealtDeeds: 3, speedDie: true });
  const [replay, review] = [openReplay(record), reviewOf(record)];
  const mistakes = entriesIn(JSON.parse(JSON.stringify(mistakesIn(replay, review, [0, 2], 100))));
  expect(new Set(mistakes.map(({ puzzle }) => puzzle.theme)).size).toBeGreaterThan(1);
  expect(mistakesIn(replay, review, [0], 0).every(({ puzzle }) => puzzle.player === 'Ada')).toBe(true);

  for (const { id, puzzle } of mistakes) {
    for (const { commands, right } of puzzle.answers) {
      const { attempt, kept } = await tryAt(await openPuzzle(puzzle), commands);
      const { deciding, state, seats } = attempt.table.view();
      // An answer that only manages deeds, or leaves things alone, is closed by carrying on; and a bid by bidding on.
      if (state.wait?.to === 'bid' && deciding !== null) continue;
      if (deciding !== null) await attempt.table.send({ type: state.wait.to, seat: seats[0] });
      expect([commands, kept]).toMatchObject([commands, [{ type: 'retry', id, solved: right }]]);
    }
  }
});
