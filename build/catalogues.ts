import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

/** Turns each language's messages into one JSON text, which V8 reads several times as fast as it runs their tables. */
export const cataloguesAsJson: Plugin = {
  name: 'catalogues-as-json',
  load: {
    filter: { id: /\/contract\/messages\/\w+\/index\.ts$/ },
    async handler(id) {
      const tables = Object.entries(await import(pathToFileURL(id).href));
      const spelled = (table: unknown): string =>
        `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(table))})`;
      return tables.map(([name, table]) => `export const ${name} = ${spelled(table)};`).join('\n');
    },
  },
};
