import { resolve } from 'node:path';
import { runHeadless } from './headless.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder of config files: npm run corpus -- DIR');
process.env.CORPUS = resolve(process.env.INIT_CWD ?? '.', folder);
process.exitCode = await runHeadless(['node_modules/vitest/vitest.mjs', 'run']);
