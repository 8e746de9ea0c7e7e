import type { Seat } from '@freehold/engine';
import { meaning, t } from '@freehold/i18n';
import { describeMove } from '@freehold/narration';
import { SPEEDS } from '@freehold/protocol';
import type { TableView } from '@freehold/table';
import { actionOf, mayManage, panelActionsOf, seatsInPlay } from '@freehold/views';
import { turned } from '../../kit/forms/use-form.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { SPEED_NAMES } from '../captions.ts';
import { useRouter } from '../routes.ts';
import { bindingOf, choiceFor } from './actions.tsx';
import { CommandLine } from './dialogs/command-line.tsx';
import { Holdings } from './dialogs/holdings.tsx';
import { PropertyManager } from './dialogs/property-manager.tsx';
import { Reasons } from './dialogs/reasons.tsx';
import { Rules } from './dialogs/rules.tsx';
import { Settings } from './dialogs/settings.tsx';
import { useGame, type Game } from './game.ts';
import { TradeComposer } from './trade/composer.tsx';

interface TableKeysProps {
  readonly actFor: (seat: Seat) => void;
  readonly showsFinish: boolean;
  readonly toggleFinish: () => void;
}

/** The keys that work whatever the game is waiting for. Those for what a table or a rule set lacks are left out. */
export function TableKeys({ actFor, showsFinish, toggleFinish }: TableKeysProps): null {
  const game = useGame();

  const { screens } = useScreen();
  const { view, actor, cursor, openDialog, pointAt } = game;
  const { state, features } = view;
  const people = seatsInPlay(view);
  const { size } = state.layout;

  useKeys(t`Table`, [
    state.result !== null && {
      keys: ['b'],
      label: showsFinish ? t`board` : t`result`,
      help: t`go between the result and the board`,
      shown: 'finish',
      run: toggleFinish,
    },
    game.startAgain !== undefined && {
      keys: ['n'],
      label: t`play again`,
      help: t`start again with the same players and rules`,
      when: state.result !== null || (view.seats.length > 0 && people.length === 0),
      shown: 'finish',
      run: game.startAgain,
    },
    ...(actor === null ? [] : actorKeys(game, actor)),
    actor !== null &&
      people.length > 1 && {
        keys: ['tab'],
        label: t`player`,
        help: t`let the next person build or trade`,
        run: () => actFor(turned(people, actor, 1)),
      },
    ...(features.undo ? undoKeys(game) : []),
    {
      keys: [':'],
      label: t`command`,
      help: t`type a command in the notation`,
      when: !state.result,
      run: () => openDialog(<CommandLine />),
    },
    {
      keys: ['o'],
      label: t`settings`,
      help: t`settings: speed, mute offers, time and round limits, seats`,
      shown: state.result ? 'help' : undefined,
      run: () => openDialog(<Settings />),
    },
    {
      keys: ['q'],
      label: t`leave`,
      help: features.shortcuts ? t`leave the game, which is saved as it goes` : t`leave`,
      shown: 'finish',
      run: screens.back,
    },
    {
      keys: ['i'],
      label: t`players`,
      help: t`look at each player's deeds`,
      run: () => openDialog(<Holdings />),
    },
    {
      keys: ['g'],
      label: t`rules`,
      help: t`how to play, at the rule for your decision`,
      shown: 'help',
      run: () => openDialog(<Rules />),
    },
    features.hints && {
      keys: ['w'],
      label: t`why`,
      help: t`ask why a computer player made a move`,
      run: () => openDialog(<Reasons />),
    },
    {
      keys: ['left', 'right', 'h', 'l'],
      label: t`deeds`,
      help: t`move the cursor round the board`,
      when: !showsFinish,
      run: (key) => pointAt((cursor + (key === 'left' || key === 'h' ? size - 1 : 1)) % size),
    },
    { keys: ['escape'], label: t`let the cursor follow the play`, shown: 'help', run: () => pointAt(null) },
    ...paceKeys(game),
  ]);
  return null;
}

/** The keys that open the game in the replay: at its present step, or once it is over at its start or its review. */
export function useReplayKeys({ record, state, peopleAreOut }: TableView): void {
  const go = useRouter('open');
  useKeys(t`Table`, [
    {
      keys: ['V'],
      label: t`replay`,
      help: t`step back through this game`,
      shown: state.result ? 'finish' : 'help',
      run: () => go({ screen: 'replay', record, at: state.result ? 0 : state.step }),
    },
    state.rules.money && {
      keys: ['v'],
      label: t`review`,
      help: t`at the end, see why the game was won and lost`,
      when: state.result !== null || peopleAreOut,
      shown: 'finish',
      run: () => go({ screen: 'replay', record, panel: 'review' }),
    },
  ]);
}

function actorKeys(game: Game, seat: Seat): (Binding | false)[] {
  const { state, features } = game.view;
  const others = panelActionsOf(state, seat).filter(({ command }) => command.type !== 'offer');
  // The composer may open at any time, since the table pauses, or comes round, to a moment when offers can be made.
  const { disabled } = actionOf(state, { type: 'offer', seat });
  const mustAnswerFirst = features.pause && game.view.deciding !== null && disabled;
  const trade = (): void =>
    mustAnswerFirst ? game.tell(mustAnswerFirst) : game.openDialog(<TradeComposer seat={seat} />);
  return [
    state.rules.money && {
      keys: ['m'],
      label: t`manage`,
      help: t`manage property: build, sell, mortgage and lift`,
      when: mayManage(state, seat),
      run: () => game.openDialog(<PropertyManager seat={seat} />),
    },
    state.rules.trading && {
      keys: ['t'],
      label: meaning('key label')`trade`,
      help: t`trade: write an offer`,
      run: trade,
    },
    ...others.map((action) => bindingOf(game, { ...choiceFor(game, action), shown: 'help' })),
  ];
}

function undoKeys({ table, view: { state, undoes, redoes }, tell }: Game): Binding[] {
  return [
    {
      keys: ['u'],
      label: t`undo`,
      help: t`undo a person's last decision`,
      when: undoes !== null,
      run: () => (table.undo(), undoes && tell(t`Undid ${describeMove(state, undoes)}`)),
    },
    {
      keys: ['U', 'ctrl+r'],
      label: t`redo`,
      when: redoes !== null,
      run: () => (table.redo(), redoes && tell(t`Redid ${describeMove(state, redoes)}`)),
    },
  ];
}

function paceKeys({ table, view: { settings, paused, state, features }, tell }: Game): (Binding | false)[] {
  function changeSpeed(key: string): void {
    const speed = SPEEDS[SPEEDS.indexOf(settings.speed) + (key === '<' ? -1 : 1)] ?? settings.speed;
    table.configure({ speed });
    tell(t`Speed: ${SPEED_NAMES[speed]}`);
  }
  const when = !state.result;
  return [
    features.skip && {
      keys: ['<', '>'],
      label: t`speed`,
      help: t`play slower or faster`,
      when,
      run: changeSpeed,
    },
    features.pause && {
      keys: ['space'],
      label: paused ? t`resume` : t`pause`,
      help: t`pause to build or trade out of turn, or resume`,
      when,
      run: () => (paused ? table.resume() : table.pause()),
    },
    features.skip && {
      keys: ['s'],
      label: t`skip ahead to the next decision`,
      shown: 'help',
      when,
      run: () => table.skipAhead(),
    },
  ];
}
