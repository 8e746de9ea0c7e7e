/** One choice that this browser remembers. Where storage is refused, it lasts as long as the page. */
export class Preference<Value extends string> {
  readonly #key: string;
  #value: Value;

  /** The first of the `choices` is the default. */
  constructor(name: string, choices: readonly Value[]) {
    this.#key = `freehold:${name}`;
    const stored = read(this.#key);
    this.#value = $state(choices.find((choice) => choice === stored) ?? choices[0]);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, value);
    } catch {
      // The choice still holds on this page.
    }
  }
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
