#!/usr/bin/env node
import { useCompileCache } from '../core/host.ts';

// The packaged command is Electron run as Node. A browser or an editor that it starts must not be.
if (process.versions.electron) delete process.env.ELECTRON_RUN_AS_NODE;

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Once all is done and written, Node need not take its heap apart.
process.once('beforeExit', () => process.exit());

async function main(): Promise<void> {
  // The cache serves only what is imported after this.
  useCompileCache(process.env);
  const { createProgram } = await import('./program.ts');
  const program = await createProgram(process.argv[2]);
  // Left to itself, commander would take Electron's arguments for those of a window.
  await program.parseAsync(process.argv, { from: 'node' });
}

void main();
