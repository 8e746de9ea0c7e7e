import { checkName, cleanName } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { MATCH_SIZES, parseOrigin, type MatchSize, type RoomLink } from '@freehold/protocol';
import { followLobby, lookAtRatings, UNSEEN_LOBBY } from '@freehold/table/remote';
import { describeCard, describeMatch, describeProfiles, describeRatings, sectionsOf } from '@freehold/views';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { profileOn } from '../../files/kept-profile.ts';
import { readPreferences, writePreferences } from '../../files/preferences.ts';
import { turned, useForm, type Field } from '../../kit/forms/use-form.tsx';
import type { Draw } from '../../kit/painter/surface.ts';
import { Page } from '../../kit/screen/pane.tsx';
import { Reader } from '../../kit/screen/reader.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { drawProblems, wrapped } from '../../kit/text/block.ts';
import { line, muted, strong, type Text } from '../../kit/text/line.ts';
import { drawCard, drawProfile, drawRatings } from '../../table/online/listings.ts';
import { hostRoom, matchOn, usualName, visitRoom } from '../../table/room/visit.ts';
import { useRouter } from '../../table/routes.ts';

interface Reading {
  readonly title: string;
  rows(width: number): Text[];
}

/** A server's lobby, with quick match, new rooms, the profile and the ratings. */
export function OnlineScreen({ server }: { server?: string }): ReactElement {
  const { screens, isShown } = useScreen();
  const go = useRouter('open');
  const [origin, setOrigin] = useState(() => server ?? readPreferences().server);
  const [typedName, setName] = useState<string | null>(null);
  const [players, setPlayers] = useState<MatchSize>(MATCH_SIZES[2]);
  const [{ lobby, isOff, trouble }, setStatus] = useState(UNSEEN_LOBBY);
  const [reading, setReading] = useState<Reading | null>(null);
  const isBusy = useRef(false);
  const profile = profileOn(origin);
  const name = typedName ?? usualName(origin);

  useEffect(() => {
    setStatus(UNSEEN_LOBBY);
    return isShown ? followLobby(origin, setStatus).close : undefined;
  }, [origin, isShown]);
  const isReached = lobby !== null || isOff;
  useEffect(() => void (isReached && writePreferences({ server: origin })), [isReached]);

  /** Does one thing at a time, since a key may be pressed twice. */
  const once = (task: () => Promise<void>) => (): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    task()
      .catch(({ message }: Error) => screens.tell(message))
      .finally(() => (isBusy.current = false));
  };
  const entering = (find: () => Promise<RoomLink> | RoomLink): (() => void) =>
    once(async () =>
      go({ screen: 'room', visit: await visitRoom(await find(), readPreferences().settings, {}) }),
    );

  async function showProfile(): Promise<void> {
    const page = await profile.page();
    const more = (width: number): Text[] =>
      wrapped(muted(t`To move, rename or delete it, see: freehold help profile`), width);
    if (page)
      setReading({
        title: t`Your profile`,
        rows: (width) => [...drawProfile(page, width), '', ...more(width)],
      });
  }

  async function makeProfile(text: string): Promise<string | null> {
    try {
      if (!(await profile.page())) await profile.make(text);
      setName(null);
      return await showProfile().then(() => null);
    } catch (error) {
      return (error as Error).message;
    }
  }

  async function showRatings(): Promise<void> {
    const profiles = await lookAtRatings(origin);
    setReading({ title: t`Ratings`, rows: (width) => drawRatings(profiles, width) });
  }

  const ifPublic = (...fields: Field[]): Field[] => (isOff ? [] : fields);
  const form = useForm([
    ...ifPublic(
      {
        label: strong(t`Quick match`),
        help: describeMatch(),
        press: entering(() => matchOn(origin, { name }, players)),
      },
      {
        label: t`Players`,
        value: String(players),
        help: t`How many a quick match is for.`,
        turn: (step) => setPlayers(turned(MATCH_SIZES, players, step)),
      },
      {
        label: t`Open a listed room`,
        help: t`It shows in the lobby, and anyone can watch or take a seat.`,
        press: entering(() => hostRoom(origin, { name, listed: true, clock: 60 })),
      },
    ),
    {
      label: t`Open a room for friends`,
      help: t`Only those with its link can come. For other rules, see: freehold help host`,
      press: entering(() => hostRoom(origin, { name })),
    },
    {
      label: t`Name`,
      value: name,
      note: profile.isNamed(name) ? t`your profile` : t`a guest`,
      help: t`Your name at the table.`,
      typed: name,
      type: (text) => checkName(text)?.message ?? (setName(cleanName(text)), null),
    },
    profile.ticket()
      ? { label: t`Your profile`, help: describeProfiles(), press: once(showProfile) }
      : {
          label: t`Make a profile`,
          help: describeProfiles(),
          question: t`What is your name?`,
          typed: name,
          type: makeProfile,
        },
    ...ifPublic({ label: t`Ratings`, help: describeRatings(), press: once(showRatings) }),
    {
      label: t`Server`,
      value: origin,
      help: t`The address of a Freehold server.`,
      typed: origin,
      type(text) {
        const typed = parseOrigin(text);
        if (typed) setOrigin(typed);
        return typed ? null : t`An address looks like http://HOST:PORT.`;
      },
    },
    ...(lobby ? sectionsOf(lobby) : []).flatMap(({ title, rooms, empty }): Field[] =>
      rooms.length === 0
        ? [{ section: title, label: muted(empty) }]
        : rooms.map((card, place) => ({
            id: card.room,
            section: place === 0 ? title : undefined,
            label: line(drawCard(card), '  ', muted(describeCard(card).join(' · '))),
            help: describeCard(card).join(' · '),
            press: entering(() => ({ origin, room: card.room })),
          })),
    ),
  ]);
  useKeys(t`Online`, [...form.bindings, { keys: ['q', 'escape'], label: t`back`, run: screens.back }]);

  const draw: Draw = ({ width, height }) => {
    const problems = drawProblems([trouble], width);
    return [...problems, ...form.draw({ width, height: height - problems.length })];
  };
  return (
    <>
      <Page title={t`Play online`} note={muted(new URL(origin).host)} draw={draw} />
      {form.prompt}
      {reading && (
        <Reader
          title={reading.title}
          width={78}
          rows={({ width }) => reading.rows(width)}
          bindings={[{ keys: ['enter', 'escape', 'q'], label: t`close`, run: () => setReading(null) }]}
        />
      )}
    </>
  );
}
