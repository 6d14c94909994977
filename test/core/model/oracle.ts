import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { afterAll, beforeAll } from 'vitest';
import { policyOf } from '../../../electron/core/codex/model/policy.ts';
import { parseToml } from '../../../electron/core/config/toml/values.ts';
import { startDaemon } from '../../support/daemon.ts';
import { script } from '../../support/mock-model.ts';
import { createScratch } from '../../support/scratch.ts';

const mirrorFixture = join(import.meta.dirname, '../../fixtures/model/mirror.js');

/** One real Codex for all the tests of a file, which must run one after another: they share its config. */
export function useCodex() {
  const user = createScratch('');
  let daemon: Awaited<ReturnType<typeof startDaemon>>;
  let catalogues = 0;
  beforeAll(async () => {
    daemon = await startDaemon(user);
  });
  afterAll(async () => {
    await daemon.stop();
    user.remove();
  });
  return {
    user,
    /** The settings of a server that offers this catalogue and returns whatever result it is handed. */
    mirror: (catalogue: object) => ({
      command: process.execPath,
      args: [mirrorFixture, user.write(`catalogue-${catalogues++}.json`, JSON.stringify(catalogue))],
    }),
    /** Opens a thread under this config, and gives what Patchbay reads from the same text. */
    async open(config: object, trust?: string) {
      const text = stringify({ ...config, ...(trust && { projects: { [user.home]: { trust_level: trust } } }) });
      user.write(user.configFile, text);
      return { ...(await daemon.openThread()), policy: policyOf(parseToml(text), trust) };
    },
  };
}

/** The tools of a request. A model in script mode gets them as its first input. */
export const toolsOf = (request) =>
  (request.tools ?? request.input[0].tools).flatMap((tool) => (tool.name === 'functions' ? tool.tools : tool));

/** The line that announces a deferred namespace. */
export const lineOf = (request, namespace: string) =>
  request.input
    .flatMap(({ content }) => content ?? [])
    .flatMap(({ text }) => (text.startsWith('<tools>') ? text.split('\n') : []))
    .find((line) => line === `- ${namespace}` || line.startsWith(`- ${namespace}: `));

/** The section of the script tool's description that lists a namespace. */
export const sectionOf = (request, namespace: string) =>
  toolsOf(request)
    .find(({ name }) => name === 'exec')
    ?.description.split(/\n\n(?=## mcp__|### `)/)
    .filter((part) => part.startsWith(`## ${namespace}\n`) || part.startsWith(`### \`${namespace}_`))
    .join('\n\n');

/** A script prints the entries of the tools whose names start with `prefix`. */
export const lookUp = (prefix: string) => script(`text(ALL_TOOLS.filter(({ name }) => name.startsWith("${prefix}")))`);

export const lookedUp = ({ output }) => JSON.parse(output[1].text);
