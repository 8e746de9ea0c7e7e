import { useGame } from '../game/game.ts';
import { useKeys } from '../keys/use-keys.ts';
import { useStage } from '../screen/stage.ts';

/** The key that opens the game being played in the replay: at its present step, or once it is over at its start. */
export function ReplayThisGame(): null {
  const { record, state } = useGame().view;
  const { screens } = useStage();
  async function open(): Promise<void> {
    const { ReplayScreen } = await import('./replay-screen.tsx');
    screens.open(<ReplayScreen record={record} at={state.result ? 0 : state.step} />);
  }
  useKeys('Table', [
    {
      keys: ['V'],
      label: 'replay',
      help: 'step back through this game',
      shown: state.result ? 'finish' : 'help',
      run: open,
    },
  ]);
  return null;
}
