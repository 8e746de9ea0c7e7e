import { counted, sentences, t, textOf } from '@freehold/i18n';
import { TIPS_CAPTION } from '@freehold/learning/tips';
import { describeHouseRules, describeMinutes } from '@freehold/narration';
import { SPEEDS } from '@freehold/protocol';
import { CHORES, LENGTH_ADVICE, minutesIn, minutesLeft, seatsInPlay } from '@freehold/views';
import { useState, type ReactElement } from 'react';
import { turned, useForm, type Field } from '../../../kit/forms/use-form.tsx';
import { Dialog } from '../../../kit/screen/pane.tsx';
import { useDialogKeys } from '../../../kit/screen/use-keys.ts';
import { describePlayedBy, describeSwitch, helpOnPlayer, PLAYED_BY, SPEED_NAMES } from '../../captions.ts';
import { roundsIn } from '../../keywords/table-keywords.ts';
import { badgeOf } from '../../seats.ts';
import { useGame } from '../game.ts';
import { usePause } from '../use-pause.ts';

/** The pace, the chores that the table does, the limits of rounds and time, and who plays each seat. */
export function Settings(): ReactElement {
  const { table, view, tips, closeDialog, report } = useGame();
  const [explains, setExplains] = useState(tips.areOn);
  const { state, settings, features, record } = view;
  usePause();
  // Seats change hands on closing, so that turning past a level does not let it move.
  const [bots, setBots] = useState(state.players.map(({ bot }) => bot));
  const { maxRounds } = state.rules;

  const pace: Field = {
    label: t`Speed`,
    value: SPEED_NAMES[settings.speed],
    help: t`How fast pieces and computer players move.`,
    turn: (step) => table.configure({ speed: turned(SPEEDS, settings.speed, step) }),
  };
  const explaining: Field = {
    ...TIPS_CAPTION,
    value: describeSwitch(explains),
    turn: () => setExplains((tips.areOn = !explains)),
  };
  const chores = (features.shortcuts ? CHORES : []).map(({ setting, label, help }): Field => ({
    label,
    help,
    value: describeSwitch(settings[setting]),
    turn: () => table.configure({ [setting]: !settings[setting] }),
  }));
  const limit: Field = {
    section: t`This game`,
    label: t`Finish in`,
    value: maxRounds === null ? t`no limit` : counted(maxRounds - state.round + 1, '# round', '# rounds'),
    help: t`How many more rounds, counting this one? The richest then wins. 0 lifts the limit.`,
    type: (text) => {
      const rounds = roundsIn(text);
      if (rounds === undefined) return t`Type a number of rounds.`;
      report(table.finishIn(rounds));
      return null;
    },
  };
  const left = minutesLeft(view.timer, Date.now());
  const time: Field = {
    label: t`Time left`,
    value: left ? describeMinutes(left) : view.timer ? t`none` : t`no limit`,
    help: t`How many more minutes? The round then being played is the last. 0 lifts the limit.`,
    type: (text) => {
      const minutes = minutesIn(text);
      if (minutes === undefined) return LENGTH_ADVICE;
      report(table.finishAfter(minutes));
      return null;
    },
  };
  const seats = seatsInPlay({ state, seats: [...bots.keys()] }).map((seat): Field => ({
    label: badgeOf(state, seat),
    value: describePlayedBy(bots[seat]),
    help: textOf(sentences(t`Who plays this seat from now on.`, helpOnPlayer(bots[seat]))),
    turn: (step) => setBots(bots.with(seat, turned(PLAYED_BY, bots[seat], step))),
  }));
  const houseRules = describeHouseRules(record.header.position).map((rule, at): Field => ({
    section: at === 0 ? t`House rules` : undefined,
    label: rule,
  }));
  const form = useForm([
    pace,
    ...chores,
    explaining,
    ...(features.manage && !state.result ? [limit, time] : []),
    ...(features.handOver ? seats : []),
    ...houseRules,
  ]);

  function close(): void {
    bots.forEach((bot, seat) => bot !== state.players[seat].bot && report(table.handOver(seat, bot)));
    closeDialog();
  }
  useDialogKeys(t`Settings`, [...form.bindings, { keys: ['escape', 'o', 'q'], label: t`close`, run: close }]);
  return (
    <>
      <Dialog title={t`Settings`} width={60} draw={form.draw} />
      {form.prompt}
    </>
  );
}
