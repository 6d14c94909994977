import { delimiter } from 'node:path';
import { electronFlags, electronRuntime } from './electron-runtime.ts';
import { runInForeground } from './foreground.ts';

/** Runs the built app until it quits, and gives its exit code. */
export function runApp(variables: NodeJS.ProcessEnv = {}): Promise<number> {
  // npm puts this checkout's programs first, among them the Codex that the tests use. The app must find the user's.
  const folders = process.env.PATH?.split(delimiter).filter((folder) => !/node_modules[\\/]\.bin$/.test(folder));
  process.env.PATH = folders?.join(delimiter);
  // The terminals of some Electron-based editors set ELECTRON_RUN_AS_NODE.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...variables };
  return runInForeground([electronRuntime(), ...electronFlags, '.', ...process.argv.slice(2)], env);
}
