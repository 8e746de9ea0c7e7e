import { useGame } from '../game/game.ts';
import { useKeys } from '../keys/use-keys.ts';
import { useStage } from '../screen/stage.ts';

/** The key that opens the review of the game being played, once it is over or the people here are out of it. */
export function ReviewThisGame(): null {
  const { record, state, peopleAreOut } = useGame().view;
  const { screens } = useStage();
  async function open(): Promise<void> {
    const { ReplayScreen } = await import('../replay/replay-screen.tsx');
    screens.open(<ReplayScreen record={record} panel="review" />);
  }
  const review = {
    keys: ['v'],
    label: 'review',
    help: 'at the end, see why the game was won and lost',
    when: state.result !== null || peopleAreOut,
    shown: 'finish' as const,
    run: open,
  };
  useKeys('Table', state.rules.money ? [review] : []);
  return null;
}
