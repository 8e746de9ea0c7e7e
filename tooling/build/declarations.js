import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative, resolve } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import typescript from 'typescript';
import { root } from '../scripts/run.js';

const packages = join(root, 'packages');

/** Writes a `.d.ts` for each entry, holding only the types that it exports or needs, with their doc comments. */
export async function bundleDeclarations(entries, output) {
  const scratch = mkdtempSync(join(tmpdir(), 'freehold-types-'));
  try {
    declareEachFile(entries, scratch);
    const bundle = await rollup({
      input: Object.fromEntries(
        entries.map((entry) => [
          basename(entry, '.ts'),
          declarationOf(join(scratch, relative(packages, entry))),
        ]),
      ),
      treeshake: { moduleSideEffects: false },
      plugins: [declarationsIn(scratch), dts()],
      logLevel: 'silent',
    });
    const written = await bundle.write({
      dir: output,
      entryFileNames: '[name].d.ts',
      chunkFileNames: 'shared/[hash].d.ts',
    });
    const outside = written.output
      .flatMap((chunk) => chunk.imports)
      .filter((id) => !id.endsWith('.d.ts') && id !== 'xstate');
    if (outside.length > 0)
      throw new Error(`The library's types need what users lack: ${outside.join(', ')}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** A file whose inferred types cannot be written down is passed over, which matters only if an entry needs it. */
function declareEachFile(entries, outDir) {
  const settings = {
    ...JSON.parse(readFileSync(join(root, 'tooling/tsconfig.base.json'), 'utf8')).compilerOptions,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: packages,
    outDir,
    // TypeScript writes no declarations for files that it reaches through node_modules.
    paths: { '@freehold/*': [join(packages, '*/src/index.ts')] },
  };
  const { options } = typescript.convertCompilerOptionsFromJson(settings, root);
  typescript.createProgram(entries, options).emit();
}

function declarationsIn(folder) {
  return {
    name: 'declarations',
    resolveId(id, importer) {
      if (!importer) return null;
      const [, name] = /^@freehold\/(.+)/.exec(id) ?? [];
      const file = declarationOf(name ? join(folder, name, 'src/index.ts') : resolve(importer, '..', id));
      return file.endsWith('.d.ts') && existsSync(file) ? file : { id, external: true };
    },
  };
}

function declarationOf(source) {
  return source.replace(/\.ts$/, '.d.ts');
}
