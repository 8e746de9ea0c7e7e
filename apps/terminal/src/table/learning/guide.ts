import type { GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { guideTo, matchTopic, type Guide, type Topic, type TopicName } from '@freehold/learning/guide';
import { wrapped } from '../../kit/text/block.ts';
import { muted, styled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawPhrase } from '../phrase.ts';
import { inWords } from './page.ts';

/** One topic under its title, with a blank row after each paragraph. */
function drawTopic({ title, paragraphs, houseRules }: Topic, width: number): Line[] {
  const changed = houseRules.length > 0 ? [muted(t`House rules: ${houseRules.join('; ')}.`)] : [];
  return [
    styled(title, STYLES.accent),
    ...[...paragraphs.map(drawPhrase), ...changed].flatMap((paragraph) => [...wrapped(paragraph, width), []]),
  ];
}

/** A guide, under what it is the guide to. */
export function drawGuide({ setting, topics }: Guide, width: number): Line[] {
  return [muted(setting), [], ...topics.flatMap((topic) => drawTopic(topic, width))].slice(0, -1);
}

/** How to play a game, in plain mode: the topic that was typed, or else `usual`, or else everything. */
export function tellRules(
  game: Pick<GameState, 'board' | 'rules'>,
  typed: string,
  usual?: TopicName,
): string {
  const named = typed === '' || /^all$/i.test(typed) ? null : matchTopic(typed);
  if (named && !named.ok) return named.problem.message;
  const only = typed === '' ? usual : named?.value;
  const told = inWords(drawGuide(guideTo(game, only), Infinity));
  const names = guideTo(game).topics.map(({ name }) => name);
  return only ? `${told}\n${t`For more, type rules and one of: ${[...names, 'all'].join(', ')}.`}` : told;
}
