import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** Where the user's games and preferences are kept, as their platform has it. */
export function dataFolder(env = process.env, platform = process.platform, home = homedir()): string {
  const { isAbsolute, join } = platform === 'win32' ? win32 : posix;
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return join(env.XDG_DATA_HOME, 'freehold');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'freehold');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'freehold');
  return join(home, '.local', 'share', 'freehold');
}
