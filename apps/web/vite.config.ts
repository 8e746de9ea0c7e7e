import { readdirSync } from 'node:fs';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';
import { onlinePlay } from './online-play.ts';
import { IS_STATIC } from './static-site/settings.js';

/** A language for each file. The others' scripts are made from the English build, so `npm run dev` shows only English. */
const LANGUAGES = readdirSync(new URL('../../packages/languages/locales', import.meta.url)).flatMap(
  (name) => /^(.+)\.po$/.exec(name)?.[1] ?? [],
);

const WORKER_URL = '?worker&url';
const EMITTED = '\0worker-chunk:';

/**
 * Vite bundles each worker by itself, with its own copy of the engine. This makes a worker that is imported with
 * `?worker&url` one more entry of the page's build, so that the two share what they both use.
 */
function workersShareChunks(): Plugin {
  const files: string[] = [];
  return {
    name: 'workers-share-chunks',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?worker&url$/ },
      async handler(source, importer) {
        const file = await this.resolve(source.slice(0, -WORKER_URL.length), importer);
        return file && `${EMITTED}${files.push(file.id) - 1}`;
      },
    },
    load: {
      filter: { id: new RegExp(`^${EMITTED}`) },
      handler(id, options) {
        if (options?.ssr) return "export default '';";
        const chunk = this.emitFile({ type: 'chunk', id: files[Number(id.slice(EMITTED.length))] });
        return `export default '${IS_STATIC ? '.' : ''}/__WORKER(${chunk})';`;
      },
    },
    // With `import.meta.ROLLUP_FILE_URL`, Vite would list the chunk for the service worker under an unfinished name.
    renderChunk(code) {
      const named = code.replace(/__WORKER\((.+?)\)/g, (_, chunk) => this.getFileName(chunk));
      return named === code ? null : { code: named, map: null };
    },
  };
}

/** Matches the paths that hold any of some patterns, in which `/` stands for either system's separator. */
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|').replaceAll('/', '[\\\\/]'));

const OTHER_BOARDS = 'built-in|london|millions|playground';

/**
 * Every game needs all of these. Left alone, they are cut into a chunk for each set of pages, and compress worse.
 * A chunk also takes in what its files import, unless an earlier one has it. The first two are all that the computer
 * players' worker loads for quick play.
 */
const WHOLE_CHUNKS = Object.entries({
  engine: anyOf(
    `engine/src/(?!index|.*(secret|script|verify|generated|reach|features)\\.ts|board/(${OTHER_BOARDS})\\.ts)`,
  ),
  steady: anyOf('packages/bots/src/(steady|habits/(?!economy|lots)|context)'),
  secret: anyOf('engine/src/record/verify'),
  // The worker that estimates a game's length shares this with the table, and cannot load a page's code.
  timer: anyOf('packages/table/src/timer'),
  page: anyOf('node_modules/svelte/', 'lib/kit/(Page|Message|Notice|Sentence|Tool|Thumbnail|markup)\\.'),
  game: anyOf(
    'formats/src/(record/(parse|format)-record|examples)',
    'narration/src/(commands|options|problems|progress|refusals|waits)',
    'table/src/new-game',
    'lib/files/(FilePicker|download|examples|last-setup|saves/(SaveList|save-writer|start-game))\\.',
    'lib/table/board/(Board|Dice|Scaled|resting-roll)\\.',
  ),
  table: anyOf('lib/table/TableScreen\\.'),
}).map(([name, test], place, all) => ({ name, test, priority: all.length - place }));

export default defineConfig({
  plugins: [workersShareChunks(), onlinePlay(), sveltekit()],
  define: { __HAS_SERVER__: !IS_STATIC, __LANGUAGES__: JSON.stringify(LANGUAGES) },
  build: {
    license: { fileName: 'third-party-licenses.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: WHOLE_CHUNKS } },
    },
  },
  worker: { format: 'es' },
  server: { fs: { allow: ['../..'] } },
});
