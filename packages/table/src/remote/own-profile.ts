import { cleanName } from '@freehold/formats';
import { t } from '@freehold/i18n';
import {
  formatProfileLink,
  RoomError,
  type Guest,
  type ProfileLink,
  type ProfilePage,
  type ProfileTicket,
} from '@freehold/protocol';
import { deliver } from './delivery.ts';
import { fetchJson, profileRoute } from './requests.ts';
import { lookAtProfile } from './server-calls.ts';
import { newSecret } from './tokens.ts';

/** Where an app keeps the fields of its profile on one server. `write` says whether they will last. */
export interface ProfileStore {
  read(): Readonly<Record<string, unknown>>;
  write(fields: object): boolean;
}

/** The profile that a device holds on one server, if it holds one. */
export class OwnProfile {
  readonly #origin: string;
  readonly #store: ProfileStore;

  constructor(origin: string, store: ProfileStore) {
    this.#origin = origin;
    this.#store = store;
  }

  /** The profile, unless the server last said that it had been moved or deleted. */
  ticket(): ProfileTicket | null {
    return this.#store.read().gone ? null : this.#kept();
  }

  /** Whether someone who gives a name plays as the profile. Under any other they are a guest: people share devices. */
  isNamed(name = ''): boolean {
    return cleanName(name).toLowerCase() === this.ticket()?.name.toLowerCase();
  }

  /** Asks for a seat as a guest, or as the profile if that is their name. */
  async seat<Reply>(guest: Guest, ask: (guest: Guest) => Promise<Reply>): Promise<Reply> {
    if (guest.program || !this.isNamed(guest.name)) return ask(guest);
    return ask({ ...guest, profile: this.ticket()?.key }).catch((error: RoomError) => {
      if (error.code !== 'no-profile') throw error;
      this.#change({ gone: true });
      throw new RoomError(error.code, t`${error.message} Try again to play as a guest.`);
    });
  }

  /** Its page, with all of its games. The key of one that is not found is kept, as a server can be mistaken. */
  async page(): Promise<ProfilePage | null> {
    const kept = this.#kept();
    if (!kept) return null;
    const page = await lookAtProfile(this.#origin, kept.profile, kept.key).catch((error: RoomError) => {
      if (error.code !== 'not-found') throw error;
    });
    if (this.#kept()?.key === kept.key)
      this.#change(page?.yours ? { name: page.name, gone: false } : { gone: true });
    return page?.yours ? page : null;
  }

  /** Makes a profile, in place of any other. */
  make(name: string): Promise<ProfileTicket> {
    return this.#claim(profileRoute(this.#origin), { name });
  }

  /** Takes over the profile that a link moves, in place of any other. */
  takeOver({ profile, code }: ProfileLink): Promise<ProfileTicket> {
    return this.#claim(profileRoute(this.#origin, profile, 'move'), { code });
  }

  async rename(name: string): Promise<void> {
    const { profile, key } = this.#held();
    this.#change({
      name: (await deliver<ProfilePage>(profileRoute(this.#origin, profile), key, { name })).name,
    });
  }

  /** Makes the link that moves the profile, once, to whichever device opens it. It still lacks an origin that others reach. */
  async moveLink(): Promise<(origin: string) => string> {
    const { profile, key } = this.#held();
    const { code } = await deliver<{ code: string }>(profileRoute(this.#origin, profile, 'link'), key, {});
    return (origin) => formatProfileLink({ origin, profile, code });
  }

  async erase(): Promise<void> {
    const { profile, key } = this.#held();
    await fetchJson(profileRoute(this.#origin, profile), key, { method: 'DELETE' });
    this.#store.write({ version: 1 });
  }

  /** The new key is kept before it is sent and used again at the next try, so a lost answer cannot lose the profile. */
  async #claim(url: string, body: object): Promise<ProfileTicket> {
    const { next, nextFor } = this.#store.read();
    const key = typeof next === 'string' && nextFor === url ? next : newSecret();
    if (!this.#change({ next: key, nextFor: url }))
      throw new RoomError('not-now', t`This device cannot store a profile's key, so it would be lost.`);
    const ticket = await deliver<ProfileTicket>(url, undefined, { ...body, key });
    this.#store.write({ version: 1, ...ticket });
    return ticket;
  }

  #change(fields: object): boolean {
    return this.#store.write({ ...this.#store.read(), version: 1, ...fields });
  }

  #kept(): ProfileTicket | null {
    const { profile, name, key } = this.#store.read();
    const isWhole = typeof profile === 'string' && typeof name === 'string' && typeof key === 'string';
    return isWhole ? { profile, name, key } : null;
  }

  #held(): ProfileTicket {
    const ticket = this.ticket();
    if (!ticket) throw new RoomError('no-profile', t`This device has no profile on this server.`);
    return ticket;
  }
}
