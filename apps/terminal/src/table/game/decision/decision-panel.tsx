import { answerToOffer, ownDecision } from '@freehold/views';
import type { ReactElement } from 'react';
import { badgeOf, colorOf, nameOf } from '../../seats.ts';
import { keyHint } from '../../../kit/keys/footer.ts';
import { useKeys } from '../../../kit/screen/use-keys.ts';
import { Panel } from '../../../kit/screen/pane.tsx';
import { useScreen } from '../../../kit/screen/use-screen.ts';
import { flowed, shortened, wrapped, type Size } from '../../../kit/text/block.ts';
import { line, muted, styled, unstyled, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { bindingsOf, type Choice } from '../actions.tsx';
import { useGame } from '../game.ts';
import { drawPhrase } from '../../phrase.ts';
import { othersMoveContent } from './others-move.tsx';
import { ownMoveContent } from './own-move.tsx';

/** The panel is never lower than this, so that the log above it does not jump at every step. */
const USUAL_ROWS = 3;

type DecisionPanelProps = Size & { readonly warning: string | null; readonly isHidden: boolean };

/** The decision that is open, under the name of its player, with a key for each answer. */
export function DecisionPanel({ width, height, warning, isHidden }: DecisionPanelProps): ReactElement | null {
  const game = useGame();
  const { screens } = useScreen();
  const { state, deciding, trouble, paused, settings, features } = game.view;
  const room = Math.max(1, width - 4);
  const decision = ownDecision(game.view);
  const { lines, choices, onKey } = decision
    ? ownMoveContent(game, decision, room)
    : othersMoveContent(game, room);
  const inFooter = (choice: Choice): Choice =>
    choice.keys[0] === 'enter' ? choice : { ...choice, shown: 'help' };
  useKeys('Now', bindingsOf(choices.map(inFooter), screens.tell), { onKey });
  if (isHidden) return null;

  const warnings = [trouble, warning].flatMap((text) =>
    text ? wrapped(styled(text, STYLES.bad), room) : [],
  );
  const actingFor = decision && game.actor !== null && game.actor !== deciding ? game.actor : null;
  const aside = actingFor === null ? [] : [line(muted('m and t act for '), nameOf(state, actingFor))];
  const keys = flowed(choices.map(drawChoice), room);
  const answer = answerToOffer(game.view);
  const story = [...warnings, ...(answer ? wrapped(drawPhrase(answer), room) : []), ...lines, ...aside];
  const rows = Math.min(
    Math.max(height < 16 ? 0 : USUAL_ROWS, story.length + keys.length),
    Math.max(1, height - 2),
  );
  const told = shortened(story, rows - keys.length, room);

  const pace = paused ? 'paused' : features.skip && settings.speed !== 'normal' && settings.speed;
  return (
    <Panel
      title={
        decision
          ? line(badgeOf(state, decision.seat), `: ${decision.topic}`)
          : state.wait && !game.view.peopleAreOut
            ? line(badgeOf(state, state.wait.seat), muted(' is playing'))
            : muted(state.result ? 'Game over' : 'Out')
      }
      footnote={pace && styled(pace, paused ? STYLES.accent : STYLES.muted)}
      style={decision ? { color: colorOf(decision.seat), bold: true } : STYLES.muted}
      height={rows + 2}
      draw={() => [...told, ...keys]}
    />
  );
}

function drawChoice({ keys, label, disabled }: Choice): Line {
  const hint = keyHint({ keys: keys.slice(0, 1), label });
  return disabled ? muted(unstyled(hint)) : hint;
}
