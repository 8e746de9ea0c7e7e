import type { LogLine } from '@freehold/narration';
import { wrapped } from '../kit/text/block.ts';
import { fitted, line, muted, repeated, styled, unstyled, widthOf, type Line } from '../kit/text/line.ts';
import { STYLES } from '../kit/text/style.ts';
import { drawPhrase } from './phrase.ts';

/** One line of the log, in as many rows as it needs. A new round is a rule across the panel. */
export function drawLogLine({ phrase, fact, topic }: LogLine, width: number): Line[] {
  const sentence = drawPhrase(phrase);
  if (fact?.type === 'round-started') {
    const heading = line('── ', unstyled(sentence).replace(/\.$/, ''), ' ');
    return [muted(fitted(line(heading, repeated('─', width - widthOf(heading))), width))];
  }
  return wrapped(topic === 'bankruptcy' ? styled(sentence, STYLES.bad) : sentence, width, 2);
}
