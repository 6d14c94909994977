import { chmodSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Plugin } from 'vite';
import { dependencies } from '../package.json' with { type: 'json' };
import { drawIcons } from './icons.ts';

/**
 * Each chunk holds these files and all that they import, less what the chunks before it hold. Left to itself, the
 * bundler has a short command load dozens of small files.
 */
const CHUNKS = {
  host: /core[\\/](host|contract[\\/]link)\.ts$/,
  // The app's first snapshot needs `shell-quote`, and would load the terminal's chunk for it.
  core: /core[\\/]app\.ts$|shell-quote/,
  terminal: /cli[\\/]program\.ts$|servers[\\/]trace\.ts$/,
  // `list` needs these of the supervisor's and of a start's files, and no others.
  recalling: /system[\\/]masking\.ts$|config[\\/](variables|keychain-folder)\.ts$|memory[\\/]results\.ts$/,
  supervisor: /supervision[\\/]supervisor\.ts$|codex[\\/](find|version)\.ts$/,
  starting: /supervision[\\/]check\.ts$|mcp[\\/]request\.ts$/,
  model: /model[\\/](approval|output-limit|policy-in-view)\.ts$/,
  calling: /test-calls[\\/]test-calls\.ts$/,
};

/** The bundled libraries ask that their notices go with every copy. */
const LICENSES = { fileName: 'licenses.md' };

/**
 * Chromium caches a script's code before React has run, and would compile the rest at every launch. With this hint
 * V8 compiles all of it for the cache. It has to be the first line, where Vite puts one of its own after any banner.
 */
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_options, files) {
      for (const file of Object.values(files)) {
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** CommonJS, because Node starts it faster than modules and a sandboxed preload can be nothing else. */
function nodeSide(outDir: string, input: Record<string, string>): InlineConfig {
  return {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      target: 'node20',
      minify: true,
      license: LICENSES,
      rolldownOptions: {
        input,
        // Electron, the native modules, which find their binaries beside their own files, and the word list.
        external: Object.keys(dependencies),
        output: {
          format: 'cjs',
          minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
          // A real `import()` would start Node's module loader, which takes longer than the module.
          dynamicImportInCjs: false,
          codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test]) => ({ name, test })) },
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  };
}

const bundles: InlineConfig[] = [
  nodeSide('dist/node', {
    patchbay: 'electron/cli/main.ts',
    desktop: 'electron/desktop/main.ts',
    keychain: 'electron/core/features/sign-in/keychain-process.ts',
  }),
  nodeSide('dist/preload', { preload: 'electron/desktop/preload.ts' }),
  {
    root: 'renderer',
    base: './',
    plugins: [react(), compileHint],
    build: {
      outDir: '../dist/renderer',
      emptyOutDir: true,
      license: LICENSES,
      chunkSizeWarningLimit: 600,
      modulePreload: { polyfill: false },
    },
  },
];

await Promise.all(bundles.map((bundle) => build({ configFile: false, logLevel: 'warn', ...bundle })));
// `npm link` points at this file, and sets its mode only once.
chmodSync('dist/node/patchbay.cjs', 0o755);
drawIcons('dist/icons');
