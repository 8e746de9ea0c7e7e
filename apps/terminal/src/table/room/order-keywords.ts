import { t } from '@freehold/i18n';
import { isHosting } from '@freehold/protocol';
import { recoursesAgainst, report, type Recourse } from '@freehold/views';
import { seatNamed, type Draft } from './draft.ts';
import type { Visit } from './visit.ts';

/** The keywords that keep order in a room: anyone's, and the host's. */
export function orderKeywords({ client, room }: Visit): Draft[] {
  const recourse = (kind: Recourse['kind'], seat: number): Recourse | undefined =>
    recoursesAgainst(client, client.status(), seat).find((one) => one.kind === kind);
  const namesFor = (kind: Recourse['kind']): string[] =>
    room().seats.flatMap(({ name }, seat) => (name !== null && recourse(kind, seat) ? name : []));
  const about = (kind: Recourse['kind'], help: string): Draft => ({
    name: kind,
    takes: 'PLAYER',
    help,
    when: () => namesFor(kind).length > 0,
    choices: () => namesFor(kind),
    async run(typed) {
      const meant = recourse(kind, seatNamed(room(), typed).seat);
      if (!meant) throw new Error(t`That cannot be done to that seat.`);
      return [(await meant.take()) ?? []].flat();
    },
  });

  return [
    about('ignore', t`mute a player for yourself`),
    about('unignore', t`see what a player says again`),
    about('report', t`report a name to whoever runs the server`),
    {
      name: 'report-line',
      takes: 'PLAYER',
      help: t`report the last thing that a player said`,
      when: () => client.status().chat.some(({ name }) => name !== null),
      choices: () => namesFor('report'),
      async run(typed) {
        const { chat } = client.status();
        const name = chat.some((said) => said.name === typed) ? typed : seatNamed(room(), typed).name;
        const said = chat.findLast((one) => one.name === name);
        if (!said) throw new Error(t`That player has said nothing.`);
        return [await report(client, { line: said.line })];
      },
    },
    about('mute', t`mute a player for everyone`),
    about('unmute', t`let a player chat again`),
    about('remove-player', t`send a player away, and keep them out`),
    {
      name: 'readmit',
      help: t`let removed players come back`,
      when: (view) => isHosting(view) && view.keepsOut,
      run: () => ({ action: 'readmit' }),
    },
    {
      name: 'lock',
      help: t`let nobody else take a seat`,
      when: (view) => isHosting(view) && view.phase === 'lobby' && !view.locked,
      run: () => ({ action: 'lock', locked: true }),
    },
    {
      name: 'unlock',
      help: t`let others take a seat again`,
      when: (view) => isHosting(view) && view.locked,
      run: () => ({ action: 'lock', locked: false }),
    },
  ];
}
