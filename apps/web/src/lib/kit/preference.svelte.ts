import { store, storedText } from './storage.ts';

/** One choice that this browser remembers. Where storage is refused, it lasts as long as the page. */
export class Preference<Value extends string> {
  readonly #key: string;
  #value: Value;

  /** The first of the `choices` is the default. */
  constructor(name: string, choices: readonly Value[]) {
    this.#key = `freehold:${name}`;
    const stored = storedText(this.#key);
    this.#value = $state(choices.find((choice) => choice === stored) ?? choices[0]);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    store(this.#key, value);
  }
}
