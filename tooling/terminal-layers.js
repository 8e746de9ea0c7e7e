// The layout of the terminal app and the command line, as rules for dependency-cruiser.

const APP = '^apps/terminal/src/';

/** Folders from the bottom up. Each may import only those before it. */
const FOLDERS = ['kit', 'files', 'table'];
const KIT = ['text', 'painter', 'keys', 'screen', 'forms'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const downwards = (parent, folders) =>
  folders.map((folder, height) =>
    rule(
      `terminal-${folder}-imports-only-downwards`,
      { path: `${parent}${folder}/` },
      { path: parent, pathNot: `${parent}(${folders.slice(0, height + 1).join('|')})/` },
    ),
  );

const BELOW = `${APP}(${FOLDERS.join('|')})/`;

export const TERMINAL_LAYERS = [
  ...downwards(APP, FOLDERS),
  ...downwards(`${APP}kit/`, KIT),
  rule(
    'terminal-screens-stand-apart',
    { path: `${APP}(screens/[^/]+|plain)/` },
    { path: APP, pathNot: [BELOW, `${APP}$1/`] },
  ),
  rule('the-command-line-imports-no-web', { path: '^apps/cli/' }, { path: '^apps/web/' }),
  rule(
    'the-command-line-uses-only-entry-points',
    { path: '^apps/cli/' },
    { path: APP, dependencyTypes: ['local'] },
  ),
  rule('the-terminal-reads-no-flags', { path: APP }, { path: '/commander/' }),
  rule('no-cycles-of-any-kind', { path: '^(apps/(cli|terminal)|packages)/' }, { circular: true }),
];
