import { counted } from '@freehold/i18n';
import { describeHouseRules } from '@freehold/narration';
import { SPEEDS } from '@freehold/protocol';
import { CHORES } from '@freehold/views';
import { useState, type ReactElement } from 'react';
import { badgeOf } from '../../seats.ts';
import { turned, useForm, type Field } from '../../../kit/forms/use-form.tsx';
import { useKeys } from '../../../kit/screen/use-keys.ts';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { roundsIn } from '../../keywords/table-keywords.ts';
import { useGame } from '../game.ts';
import { helpOnPlayer, PLAYED_BY } from '../../played-by.ts';
import { usePause } from '../use-pause.ts';

/** The pace, the chores that the table does, the round limit and who plays each seat. */
export function Settings(): ReactElement {
  const { table, view, openDialog, report } = useGame();
  const { state, settings, features, record } = view;
  usePause();
  // Seats change hands on closing, so that turning past a level does not let it move.
  const [bots, setBots] = useState(state.players.map(({ bot }) => bot));
  const { maxRounds } = state.rules;

  const pace: Field = {
    label: 'Speed',
    value: settings.speed,
    help: 'How fast pieces and computer players move.',
    turn: (step) => table.configure({ speed: turned(SPEEDS, settings.speed, step) }),
  };
  const chores = CHORES.map(({ setting, label, help }): Field => ({
    label,
    help,
    value: settings[setting] ? 'on' : 'off',
    turn: () => table.configure({ [setting]: !settings[setting] }),
  }));
  const limit: Field = {
    section: 'This game',
    label: 'Finish in',
    value: maxRounds === null ? 'no limit' : counted(maxRounds - state.round + 1, '# round', '# rounds'),
    help: 'How many more rounds, counting this one? The richest then wins. 0 lifts the limit.',
    type: (text) => {
      const rounds = roundsIn(text);
      if (rounds === undefined) return 'Type a number of rounds.';
      report(table.finishIn(rounds));
      return null;
    },
  };
  const seats = state.players.flatMap(({ bankrupt }, seat): Field[] =>
    bankrupt
      ? []
      : [
          {
            label: badgeOf(state, seat),
            value: bots[seat] ?? 'a person',
            help: `Who plays this seat from now on. ${helpOnPlayer(bots[seat])}`,
            turn: (step) => setBots(bots.with(seat, turned(PLAYED_BY, bots[seat], step))),
          },
        ],
  );
  const houseRules = describeHouseRules(record.header.position).map((rule, at): Field => ({
    section: at === 0 ? 'House rules' : undefined,
    label: rule,
  }));
  const form = useForm([
    pace,
    ...chores,
    ...(features.manage && !state.result ? [limit] : []),
    ...(features.handOver && !state.result ? seats : []),
    ...houseRules,
  ]);

  function close(): void {
    bots.forEach((bot, seat) => bot !== state.players[seat].bot && report(table.handOver(seat, bot)));
    openDialog(null);
  }
  useKeys('Settings', [...form.bindings, { keys: ['escape', 'o', 'q'], label: 'close', run: close }], {
    modal: true,
  });
  return (
    <>
      <Dialog title="Settings" width={60} draw={form.draw} />
      {form.prompt}
    </>
  );
}
