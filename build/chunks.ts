import type { Plugin } from 'vite';

/** Synchronous code imports these and seldom calls them. None does anything just by being loaded. */
const DEFERRED = ['diff', 'intl-messageformat', 'toml-eslint-parser', 'which', 'zod'];

/** Each chunk holds a file of the core and all that it imports, less what the chunks before it hold. */
const STAGES = {
  files: /core\/system\/(folders|stored)\.ts$/,
  core: /core\/app\.ts$/,
  shared: /core\/(config\/lookup|config\/dotenv)\.ts$/,
  editing: /core\/(runtime\/editing\/edit|config\/plans\/switches)\.ts$/,
  supervisor: /core\/runtime\/supervision\/supervisor\.ts$/,
  starting: /core\/(runtime\/supervision\/check|mcp\/request)\.ts$/,
};

/** Cuts the Node side by when its parts are needed. Left to itself, the bundler makes a start read dozens of files. */
export const chunks: Plugin = {
  name: 'chunks',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: {
      groups: [
        ...DEFERRED.map((name) => ({ name: `deferred-${name}`, test: `/node_modules/${name}/` })),
        ...Object.entries(STAGES).map(([name, test]) => ({ name, test })),
      ].map(({ name, test }) => ({ name, test: (id: string) => id.replaceAll('\\', '/').match(test) !== null })),
    },
  }),
  // These load on first use, as they will with `import defer` once the bundler has it.
  renderChunk: (code) =>
    code.replace(/require\("\.\/deferred-[^"]+"\)/g, 'new Proxy({}, { get: (_, key) => $&[key] })'),
};
