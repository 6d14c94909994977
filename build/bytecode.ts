import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Compiling is a quarter of a short command's time, and Node 20 has no compile cache of its own. */
export function precompileCli(folder: string): void {
  const chunks = readdirSync(folder).filter((name) => name.endsWith('.cjs'));
  // V8 checks only its own version, which many builds of Node share, and can crash on another build's bytecode.
  const bytecode = join(folder, 'bytecode', `${process.version}-${statSync(process.execPath).size}`);
  mkdirSync(bytecode, { recursive: true });
  for (const chunk of chunks) {
    // V8 compiles a function on its first call unless told otherwise, and takes bytecode only under the usual flags.
    setFlagsFromString('--no-lazy');
    const script = new Script(Module.wrap(readFileSync(join(folder, chunk), 'utf8')));
    setFlagsFromString('--lazy');
    writeFileSync(join(bytecode, chunk), script.createCachedData());
  }
  copyFileSync('build/cli-loader.cjs', join(folder, 'patchbay.cjs'));
}
