import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Compiling is a quarter of a short command's time, and Node 20 has no compile cache of its own. */
export function precompileCli(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    // A `#!` line is a syntax error once the chunk is wrapped in a function.
    const source = readFileSync(file, 'utf8').replace(/^#!.*\n/, '');
    writeFileSync(file, source);
    // V8 compiles a function on its first call unless told otherwise, and takes bytecode only under the usual flags.
    setFlagsFromString('--no-lazy');
    const script = new Script(Module.wrap(source));
    setFlagsFromString('--lazy');
    writeFileSync(`${file}.bytecode`, script.createCachedData());
  }
  copyFileSync('build/cli-loader.cjs', join(folder, 'patchbay.cjs'));
}
