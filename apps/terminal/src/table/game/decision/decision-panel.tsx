import { say, t } from '@freehold/i18n';
import { player } from '@freehold/narration';
import { answerToOffer, ownDecision } from '@freehold/views';
import type { ReactElement } from 'react';
import { keyHint } from '../../../kit/keys/footer.ts';
import type { Binding } from '../../../kit/keys/key-table.ts';
import { Panel } from '../../../kit/screen/pane.tsx';
import { useKeys } from '../../../kit/screen/use-keys.ts';
import { drawProblems, flowed, shortened, wrapped, type Size } from '../../../kit/text/block.ts';
import { muted, styled, unstyled, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { SPEED_NAMES } from '../../captions.ts';
import { drawPhrase, drawWithPieces } from '../../phrase.ts';
import { colorOf } from '../../seats.ts';
import { bindingOf, type Choice } from '../actions.tsx';
import { useGame } from '../game.ts';
import { othersMoveContent } from './others-move.tsx';
import { ownMoveContent } from './own-move.tsx';

/** The panel is never lower than this, so that the log above it does not jump at every step. */
const USUAL_ROWS = 3;
const ROWS_BESIDE_A_TIP = 6;

type DecisionPanelProps = Size & { readonly warning: string | null; readonly isHidden: boolean };

/** The decision that is open, under the name of its player, with a key for each answer. */
export function DecisionPanel({ width, height, warning, isHidden }: DecisionPanelProps): ReactElement | null {
  const game = useGame();

  const { state, deciding, trouble, paused, settings, features } = game.view;
  const room = Math.max(1, width - 4);
  const decision = ownDecision(game.view);
  const { lines, choices, onKey } = decision
    ? ownMoveContent(game, decision, room)
    : othersMoveContent(game, room);
  const inFooter = (choice: Choice): Binding =>
    bindingOf(game, choice.keys[0] === 'enter' ? choice : { ...choice, shown: 'help' });
  useKeys(t`Now`, choices.map(inFooter), { onKey });
  if (isHidden) return null;

  const warnings = drawProblems([trouble, warning], room);
  const actingFor = decision && game.actor !== null && game.actor !== deciding ? game.actor : null;
  const aside =
    actingFor === null ? [] : [muted(drawPhrase(say`m and t act for ${player(state, actingFor)}`))];
  const keys = flowed(choices.map(drawChoice), room);
  const answer = answerToOffer(game.view);
  const story = [...warnings, ...(answer ? wrapped(drawPhrase(answer), room) : []), ...lines, ...aside];
  const tip = game.tips.at(game.view);
  const explained = tip ? wrapped(styled(drawPhrase(tip.words), STYLES.good), room) : [];
  // A tip takes no room from the decision itself, nor all of the log's.
  if (story.length + explained.length + keys.length <= height - ROWS_BESIDE_A_TIP) story.push(...explained);
  const rows = Math.min(
    Math.max(height < 16 ? 0 : USUAL_ROWS, story.length + keys.length),
    Math.max(1, height - 2),
  );
  const told = shortened(story, rows - keys.length, room);

  const pace = paused
    ? t`paused`
    : features.skip && settings.speed !== 'normal' && SPEED_NAMES[settings.speed];
  return (
    <Panel
      title={
        decision
          ? drawWithPieces(state, say`${player(state, decision.seat)}: ${decision.topic}`)
          : state.wait && !game.view.peopleAreOut
            ? drawWithPieces(state, say`${player(state, state.wait.seat)} is playing`, STYLES.muted)
            : muted(state.result ? t`Game over` : t`Out`)
      }
      footnote={
        pace
          ? styled(pace, paused ? STYLES.accent : STYLES.muted)
          : decision && keyHint({ keys: ['g'], label: t`rule` })
      }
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
