import type { Seat, Step } from '@freehold/engine';
import { textOf } from '@freehold/i18n';
import { describeMove } from '@freehold/narration';
import { SPEEDS } from '@freehold/protocol';
import type { TableView } from '@freehold/table';
import { actionOf, mayManage, panelActionsOf, seatsInPlay } from '@freehold/views';
import { turned } from '../../kit/forms/use-form.tsx';
import type { Binding } from '../../kit/keys/key-table.ts';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { useRouter } from '../routes.ts';
import { bindingsOf, choiceFor } from './actions.tsx';
import { CommandLine } from './dialogs/command-line.tsx';
import { Holdings } from './dialogs/holdings.tsx';
import { PropertyManager } from './dialogs/property-manager.tsx';
import { Reasons } from './dialogs/reasons.tsx';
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

  useKeys('Table', [
    state.result !== null && {
      keys: ['b'],
      label: showsFinish ? 'board' : 'result',
      help: 'go between the result and the board',
      shown: 'finish',
      run: toggleFinish,
    },
    game.startAgain !== undefined && {
      keys: ['n'],
      label: 'play again',
      help: 'start again with the same players and rules',
      when: state.result !== null || (view.seats.length > 0 && people.length === 0),
      shown: 'finish',
      run: game.startAgain,
    },
    ...(actor === null ? [] : actorKeys(game, actor, screens.tell)),
    actor !== null &&
      people.length > 1 && {
        keys: ['tab'],
        label: 'player',
        help: 'let the next person build or trade',
        run: () => actFor(turned(people, actor, 1)),
      },
    ...(features.undo ? undoKeys(game, screens.tell) : []),
    {
      keys: [':'],
      label: 'command',
      help: 'type a command in the notation',
      when: !state.result,
      run: () => openDialog(<CommandLine />),
    },
    {
      keys: ['o'],
      label: 'settings',
      help: 'settings: speed, mute offers, round limit, seats',
      shown: state.result ? 'help' : undefined,
      run: () => openDialog(<Settings />),
    },
    {
      keys: ['q'],
      label: 'leave',
      help: 'leave the game, which is saved as it goes',
      shown: 'finish',
      run: screens.back,
    },
    {
      keys: ['i'],
      label: 'players',
      help: "look at each player's deeds",
      run: () => openDialog(<Holdings />),
    },
    features.hints && {
      keys: ['w'],
      label: 'why',
      help: 'ask why a computer player made a move',
      run: () => openDialog(<Reasons />),
    },
    {
      keys: ['left', 'right', 'h', 'l'],
      label: 'deeds',
      help: 'move the cursor round the board',
      when: !showsFinish,
      run: (key) => pointAt((cursor + (key === 'left' || key === 'h' ? size - 1 : 1)) % size),
    },
    { keys: ['escape'], label: 'let the cursor follow the play', shown: 'help', run: () => pointAt(null) },
    ...paceKeys(game, screens.tell),
  ]);
  return null;
}

/** The keys that open the game in the replay: at its present step, or once it is over at its start or its review. */
export function useReplayKeys({ record, state, peopleAreOut }: TableView): void {
  const go = useRouter('open');
  useKeys('Table', [
    {
      keys: ['V'],
      label: 'replay',
      help: 'step back through this game',
      shown: state.result ? 'finish' : 'help',
      run: () => go({ screen: 'replay', record, at: state.result ? 0 : state.step }),
    },
    state.rules.money && {
      keys: ['v'],
      label: 'review',
      help: 'at the end, see why the game was won and lost',
      when: state.result !== null || peopleAreOut,
      shown: 'finish',
      run: () => go({ screen: 'replay', record, panel: 'review' }),
    },
  ]);
}

function actorKeys(game: Game, seat: Seat, tell: (message: string) => void): (Binding | false)[] {
  const { state, features } = game.view;
  const others = panelActionsOf(state, seat).filter(({ command }) => command.type !== 'offer');
  // The composer may open at any time, since the table pauses, or comes round, to a moment when offers can be made.
  const { disabled } = actionOf(state, { type: 'offer', seat });
  const mustAnswerFirst = features.pause && game.view.deciding !== null && disabled;
  const trade = (): void =>
    mustAnswerFirst ? tell(mustAnswerFirst) : game.openDialog(<TradeComposer seat={seat} />);
  return [
    state.rules.money && {
      keys: ['m'],
      label: 'manage',
      help: 'manage property: build, sell, mortgage and lift',
      when: mayManage(state, seat),
      run: () => game.openDialog(<PropertyManager seat={seat} />),
    },
    state.rules.trading && { keys: ['t'], label: 'trade', help: 'trade: write an offer', run: trade },
    ...bindingsOf(
      others.map((action) => ({ ...choiceFor(game, action), shown: 'help' })),
      tell,
    ),
  ];
}

function undoKeys(
  { table, view: { state, undoes, redoes } }: Game,
  tell: (message: string) => void,
): Binding[] {
  const travel = (verb: string, step: Step | null, go: () => void): Pick<Binding, 'when' | 'run'> => ({
    when: step !== null,
    run: () => (go(), step && tell(`${verb} ${textOf(describeMove(state, step))}`)),
  });
  return [
    {
      keys: ['u'],
      label: 'undo',
      help: "undo a person's last decision",
      ...travel('Undid', undoes, () => table.undo()),
    },
    { keys: ['U', 'ctrl+r'], label: 'redo', ...travel('Redid', redoes, () => table.redo()) },
  ];
}

function paceKeys(
  { table, view: { settings, paused, state, features } }: Game,
  tell: (message: string) => void,
): (Binding | false)[] {
  function changeSpeed(key: string): void {
    const speed = SPEEDS[SPEEDS.indexOf(settings.speed) + (key === '<' ? -1 : 1)] ?? settings.speed;
    table.configure({ speed });
    tell(`Speed: ${speed}`);
  }
  const when = !state.result;
  return [
    features.skip && {
      keys: ['<', '>'],
      label: 'speed',
      help: 'play slower or faster',
      when,
      run: changeSpeed,
    },
    features.pause && {
      keys: ['space'],
      label: paused ? 'resume' : 'pause',
      help: 'pause to build or trade out of turn, or resume',
      when,
      run: () => (paused ? table.resume() : table.pause()),
    },
    features.skip && {
      keys: ['s'],
      label: 'skip ahead to the next decision',
      shown: 'help',
      when,
      run: () => table.skipAhead(),
    },
  ];
}
