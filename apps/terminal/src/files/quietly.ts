/** Does something that may fail without harm, and gives `undefined` if it does. */
export function quietly<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
