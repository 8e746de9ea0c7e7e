/** The items of some JSON lists, in order. A file that cannot be read counts as one `null`. */
export async function itemsIn(files: readonly File[]): Promise<unknown[]> {
  const lists = files.map((file) =>
    file
      .text()
      .then(JSON.parse)
      .catch(() => null),
  );
  return (await Promise.all(lists)).flat();
}
