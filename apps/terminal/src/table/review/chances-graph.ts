import type { Review } from '@freehold/analysis';
import { meaning, t } from '@freehold/i18n';
import { formatChance } from '@freehold/narration';
import type { Replay } from '@freehold/replay';
import type { Graph } from '../../kit/text/graph.ts';
import { colorOf, markOf } from '../seats.ts';

/** Everyone's chances through a game, as a graph. A player's line ends where they go out. */
export function chancesGraph(replay: Replay, { chances }: Review): Graph {
  const state = replay.stateAt(chances.length - 1);
  return {
    series: state.players.map(({ bankrupt }, seat) => {
      const values = chances.map((bySeat) => bySeat[seat]);
      const end = bankrupt ? values.findLastIndex((value) => value > 0) + 2 : values.length;
      return { values: values.slice(0, end), color: colorOf(seat), mark: markOf(state, seat) };
    }),
    formatValue: formatChance,
    top: 1,
    ends: [meaning('noun')`start`, t`round ${state.round}`],
  };
}
