import { KeyEchoes, type Intent } from '@freehold/views';

/**
 * One thing that a key does. A key is named by its character, or `enter`, `escape`, `space`, `tab`, `shift+tab`,
 * `backspace`, `up`, `down`, `left`, `right`, `home`, `end`, `pageup`, `pagedown`, or as in `ctrl+r`.
 */
export interface Binding {
  readonly keys: readonly string[];
  /** A word or two, for the footer. */
  readonly label: string;
  /** A fuller phrase for the help; by default, the label. */
  readonly help?: string;
  readonly run: (key: string) => unknown;
  /** The command that it gives at once, which the second half of a double press must not. */
  readonly gives?: Intent;
  /** While `false`, the key is not heard and only the help lists it. */
  readonly when?: boolean;
  /** `help` keeps it out of the footer. `finish` also offers it on the screen that ends a game. */
  readonly shown?: 'help' | 'finish';
}

/** The keys of one screen, panel or dialog. */
export interface KeyGroup {
  readonly title: string;
  readonly bindings: readonly Binding[];
  /** The groups under this one hear nothing. */
  readonly modal?: boolean;
  /** Is offered each key that no binding here takes, and says whether it used it. */
  readonly onKey?: (key: string) => boolean;
  /** Characters are being typed, so that even `?` is one. */
  readonly typing?: boolean;
}

/** Every key that means something now. The handling, the footer and the help all read this one table. */
export class KeyTable {
  private readonly groups = new Map<number, KeyGroup>();
  private readonly echoes = new KeyEchoes();
  private isPasting = false;
  /** Opens the help, which answers `?` wherever nothing else does. */
  openHelp: () => void = () => {};

  /** Adds a group over those of a lower rank. Gives the function that takes it away. */
  add(rank: number, group: KeyGroup): () => void {
    this.groups.set(rank, group);
    return () => this.groups.delete(rank);
  }

  /** The groups that hear keys, the uppermost first. */
  listening(): KeyGroup[] {
    const groups = [...this.groups].sort(([one], [other]) => other - one).map(([, group]) => group);
    const modal = groups.findIndex((group) => group.modal);
    return modal < 0 ? groups : groups.slice(0, modal + 1);
  }

  /** The bindings that a key would run now, each with the keys that no other has taken from it. */
  live(): Binding[] {
    const taken = new Set<string>();
    return this.listening()
      .flatMap((group) => group.bindings)
      .filter((binding) => binding.when !== false)
      .map((binding) => ({
        ...binding,
        keys: binding.keys.filter((key) => !taken.has(key) && taken.add(key)),
      }))
      .filter((binding) => binding.keys.length > 0);
  }

  /** Does what a key does. */
  press(key: string): void {
    if (key.startsWith('paste-')) return void (this.isPasting = key === 'paste-start');
    if (this.isPasting) return this.paste(key);
    for (const { bindings, onKey } of this.listening()) {
      const binding = bindings.find(({ keys, when }) => when !== false && keys.includes(key));
      if (binding)
        return void (this.echoes.isEcho(key, performance.now(), binding.gives) || binding.run(key));
      if (onKey?.(key)) return void this.echoes.isEcho(key, performance.now());
    }
    if (key === '?') this.openHelp();
  }

  /** Pasted text can be typed into a field, but never runs a key: a stray paste must not play the game. */
  private paste(key: string): void {
    const [uppermost] = this.listening();
    if (uppermost?.typing) uppermost.onKey?.(key);
  }
}
