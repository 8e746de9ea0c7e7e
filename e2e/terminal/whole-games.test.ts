import { legalCommands, netWorth, type GameState } from '@freehold/engine';
import { formatMoney } from '@freehold/narration';
import { debtView } from '@freehold/views';
import { expect, test } from 'vitest';
import { describeWith, runCli } from '../harness/index.ts';
import { playInTerminal, type Played } from './games.ts';

/** What someone presses who buys all that they can, and never bids or trades. Enter twice running would be one press. */
function keysFor(state: GameState): string[] {
  const canBuy = legalCommands(state).some(({ type }) => type === 'buy');
  const to = state.wait?.to;
  if (to === 'debt') return [debtView(state).suggestion ? 'p' : 'B', 'y'];
  if (to === 'purchase') return [canBuy ? 'b' : 'd'];
  return [to === 'bid' ? 'p' : to === 'offer' ? 'n' : to === 'roll' ? 'Enter' : 'e'];
}

async function playToTheEnd({ terminal, saved }: Played): Promise<GameState> {
  for (let step = -1; ;) {
    const state = await saved(
      (now) => now.step > step && (now.result || now.players[0].bankrupt || now.wait?.seat === 0),
    );
    if (state.result) return state;
    if (state.players[0].bankrupt) break;
    step = state.step;
    // A plan is several steps, and the debt is open until the last.
    await terminal.press(...keysFor(state));
    if (state.wait?.to === 'debt')
      step = (await saved((now) => now.step > state.step && now.wait?.to !== 'debt')).step - 1;
  }
  await terminal.waitFor('Skip to the result');
  await terminal.press('s');
  return saved(({ result }) => result);
}

describeWith('tmux')('a whole game by keys', () => {
  test.each([
    ['classic', ['--players', 'Ada,bot:steady,bot:steady,bot:novice']],
    ['simple', ['--set', 'salary=20']],
  ])('%s ends with its winner and everyone’s net worth', async (rules, players) => {
    const game = await playInTerminal([
      '--rules',
      rules,
      '--seed',
      '5',
      '--set',
      'maxRounds=300',
      ...players,
    ]);
    const state = await playToTheEnd(game);
    const [winner] = state.result?.winners ?? [];

    const screen = await game.terminal.waitFor(
      new RegExp(`${state.players[winner].name} wins\\.[^]*b board.*help`),
    );
    expect(state.step).toBeGreaterThan(100);
    expect(screen).toContain('Net worth');
    for (const [seat, { name }] of state.players.entries()) {
      const standing = screen.split('\n').find((row) => new RegExp(`\\d\\. . ${name} `).test(row));
      expect(standing).toContain(formatMoney(state, netWorth(state, seat)));
    }

    await game.terminal.press('q');
    expect(await game.terminal.waitForExit()).toBe(0);
    expect(await runCli(['verify', game.record])).toMatchObject({ status: 0 });
  });
});
