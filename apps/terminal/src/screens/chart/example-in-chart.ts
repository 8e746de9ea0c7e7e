import { t } from '@freehold/i18n';
import { EXAMPLE_GAME } from '../../files/paths.ts';
import { toReplayFile, type Route } from '../../table/routes.ts';

/** The chart needs a game to run through it, so its screen is the example game's replay with the chart open. */
export function exampleInChart(): Promise<Route> {
  const notice = t`An example game runs through the chart: → steps it, and Space plays it.`;
  return toReplayFile(EXAMPLE_GAME, { panel: 'chart', notice });
}
