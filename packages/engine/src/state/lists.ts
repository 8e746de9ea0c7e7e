// The state's short lists of numbers are replaced, never changed. `filter` and `push` would reserve room to grow.

/** A list less an item, which it holds at most once. */
export function without(list: readonly number[], item: number): number[] {
  const place = list.indexOf(item);
  if (place < 0) return list.slice();
  const rest = new Array<number>(list.length - 1);
  for (let at = 0; at < rest.length; at++) rest[at] = list[at < place ? at : at + 1];
  return rest;
}

/** A list with one more item, at a place. */
export function inserted(list: readonly number[], place: number, item: number): number[] {
  const longer = new Array<number>(list.length + 1);
  for (let at = 0; at < list.length; at++) longer[at < place ? at : at + 1] = list[at];
  longer[place] = item;
  return longer;
}
