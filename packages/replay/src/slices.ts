/** Short enough that a key pressed meanwhile is still answered within its frame. */
const SLICE_MS = 6;

/** Does some work a slice at a time, between whatever else the app does. Gives the function that stops this. */
export function inSlices<Result>(
  work: Iterator<unknown, Result>,
  onDone: (result: Result) => void,
): () => void {
  let timer = setTimeout(slice);

  function slice(): void {
    const deadline = performance.now() + SLICE_MS;
    let next = work.next();
    while (!next.done && performance.now() < deadline) next = work.next();
    if (next.done) onDone(next.value);
    else timer = setTimeout(slice);
  }
  return () => clearTimeout(timer);
}
