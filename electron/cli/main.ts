import { createProgram } from './program.ts';

// The packaged command is Electron run as Node. A browser or an editor that it starts must not be.
if (process.versions.electron) delete process.env.ELECTRON_RUN_AS_NODE;

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Left to itself, commander would take Electron's arguments for those of a window.
void createProgram(process.argv[2]).then((program) => program.parseAsync(process.argv, { from: 'node' }));
