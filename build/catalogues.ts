import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

type Tables = Record<string, Record<string, string>>;

const filter = { id: /\/contract\/messages\/\w+\/index\.ts$/ };

async function tablesOf(id: string): Promise<[name: string, table: Tables[string]][]> {
  return Object.entries((await import(pathToFileURL(id).href)) as Tables);
}

/** For the page, each language becomes one JSON text, which V8 reads several times as fast as it runs the tables. */
export const cataloguesAsJson: Plugin = {
  name: 'catalogues-as-json',
  load: {
    filter,
    handler: async (id) =>
      (await tablesOf(id))
        .map(
          ([name, table]) =>
            `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(table))});`,
        )
        .join('\n'),
  },
};

/** For the Node side, each language becomes a file in which a message is looked up: a command says few of them. */
export const cataloguesAsFiles: Plugin = {
  name: 'catalogues-as-files',
  load: {
    filter,
    async handler(id) {
      const exports = (await tablesOf(id)).map(([name, table]) => {
        const fileName = `messages-${name}.json`;
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(table, null, '\t') });
        return `export const ${name} = catalogueIn(__dirname + '/${fileName}');`;
      });
      return [`import { catalogueIn } from '/build/catalogue-file.ts';`, ...exports].join('\n');
    },
  },
};
