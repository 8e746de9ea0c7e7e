import { writeFileSync } from 'node:fs';
import { COMPILED_FILE, compileChart } from './compile.ts';

writeFileSync(COMPILED_FILE, compileChart());
