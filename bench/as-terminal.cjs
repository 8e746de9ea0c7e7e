// Preloaded into the program, this makes its pipes pass for a terminal of COLUMNS by LINES.
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, {
  isTTY: true,
  columns: Number(process.env.COLUMNS),
  rows: Number(process.env.LINES),
});
