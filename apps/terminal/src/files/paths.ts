import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import type { Suggestion } from '../kit/forms/prompt.tsx';
import { installedPath } from './installed-path.ts';
import { quietly } from './quietly.ts';

/** A whole game, for when there is no other to look at. */
export const EXAMPLE_GAME = installedPath('examples', 'classic-game.jsonl');

const GAME_FILE = /\.(ya?ml|jsonl?|[ct]sv)$/i;

/** A path as people type, paste or drop it: with `~`, in quotes, or with its spaces escaped. */
export function pathTyped(text: string): string {
  const bare = text.trim().replace(/^(['"])(.*)\1$/s, '$2');
  const unescaped = sep === '/' ? bare.replaceAll('\\ ', ' ') : bare;
  return unescaped.replace(/^~(?=$|[/\\])/, homedir());
}

/** Whether a path leads to a folder. */
export function isFolder(path: string): boolean {
  return quietly(() => statSync(path).isDirectory()) ?? false;
}

/** The folders and the game files that a half-typed path could become. */
export function suggestPaths(text: string): Suggestion[] {
  const [, folder, start] = /^(.*[/\\]|)(.*)$/s.exec(text) as RegExpExecArray;
  const place = pathTyped(folder) || '.';
  const entries = quietly(() => readdirSync(place, { withFileTypes: true })) ?? [];
  return entries
    .filter(
      ({ name }) =>
        name.toLowerCase().startsWith(start.toLowerCase()) && (start !== '' || !name.startsWith('.')),
    )
    .flatMap((entry) => {
      const { name } = entry;
      if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(join(place, name))))
        return name.endsWith('.lock') ? [] : [name + sep];
      return GAME_FILE.test(name) ? [name] : [];
    })
    .sort((one, other) => Number(one.endsWith(sep)) - Number(other.endsWith(sep)) || one.localeCompare(other))
    .map((label) => ({ label, text: folder + label }));
}
