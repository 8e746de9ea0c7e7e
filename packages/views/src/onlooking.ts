import { isOpenToAll, isStep, pending } from '@freehold/engine';
import { say, t, type Phrase } from '@freehold/i18n';
import { describeFacts } from '@freehold/narration';
import { isTimeUp, type Table, type TableView } from '@freehold/table';
import { actionOf, type Answer } from './actions.ts';
import { seatsInPlay } from './seats.ts';

/** Something that an onlooker can do to the table, rather than in the game. */
export interface TableControl {
  readonly kind: 'watch' | 'finish' | 'resume' | 'pause' | 'skip';
  readonly label: string;
  run(table: Table): void;
}

/** What a screen shows while nobody at it has a decision to make. */
export interface Onlooking {
  /** What is going on, unless the open decision tells it. */
  readonly notice: Phrase | null;
  /** The way to take back an offer that was made here. */
  readonly actions: readonly Answer[];
  readonly controls: readonly TableControl[];
}

const resume = (kind: TableControl['kind'], label: string): TableControl => ({
  kind,
  label,
  run: (table) => table.resume(),
});
const skip = (kind: TableControl['kind'], label: string): TableControl => ({
  kind,
  label,
  run: (table) => table.skipAhead(),
});

/** Whether a table has computer players that this screen can hold, or time that it can stop. */
export function canPause({ features, state: { players, result }, timer }: TableView): boolean {
  const stopsTime = features.skip && timer !== null && !isTimeUp(timer);
  return features.pause && !result && (stopsTime || players.some(({ bot, bankrupt }) => bot && !bankrupt));
}

/** The screen of those who wait. A pause that only a dialog makes is not theirs to end, so `paused` may be given. */
export function onlookingOf(view: TableView, paused = view.paused): Onlooking {
  const { state, seats, features, trouble } = view;
  if (view.peopleAreOut) {
    const controls = [resume('watch', t`Watch`), skip('finish', t`Skip to the result`)];
    return { notice: say`No person is left in the game. What now?`, actions: [], controls };
  }

  const maker = pending(state, 'offer')?.from;
  const actions =
    maker !== undefined && seats.includes(maker) ? [actionOf(state, { type: 'withdraw', seat: maker })] : [];
  const isEnding = state.wait?.to === 'end' && seats.includes(state.wait.seat) && !trouble;
  const isHeld = paused || (features.skip && trouble !== null);
  const controls: TableControl[] = [
    isHeld ? resume('resume', t`Resume`) : { kind: 'pause', label: t`Pause`, run: (table) => table.pause() },
    ...(features.skip
      ? [skip('skip', seatsInPlay(view).length > 0 ? t`Skip ahead` : t`Skip to the result`)]
      : []),
  ];
  return {
    notice: isEnding ? say`Nothing to build, so the turn ends.` : null,
    actions,
    controls: canPause(view) ? controls : [],
  };
}

const STEPS_REMEMBERED = 100;

/** How the latest offer from a screen was answered, until somebody there does something more, or is asked to. */
export function answerToOffer({
  record,
  state,
  seats,
}: Pick<TableView, 'record' | 'state' | 'seats'>): Phrase | null {
  const steps = record.entries.slice(-STEPS_REMEMBERED).filter(isStep);
  const last = steps.findLastIndex(({ command }) => seats.includes(command.seat) && command.type !== 'end');
  if (!isOpenToAll(state.wait) || !['offer', 'counter'].includes(steps[last]?.command.type)) return null;
  const answer = steps[last + 1]?.facts.find(
    ({ type }) => type === 'offer-accepted' || type === 'offer-rejected',
  );
  return answer ? describeFacts(state, [answer])[0].phrase : null;
}
