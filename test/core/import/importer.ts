import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect } from 'vitest';
import { openApp } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';

export const sample = (name: string) =>
  readFileSync(join(import.meta.dirname, '../../fixtures/import', `${name}.json`), 'utf8');

export const fence = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\`\n`;

/** The servers of a TOML text, as plain objects. */
export const serversIn = (toml: string) => JSON.parse(JSON.stringify(parse(toml).mcp_servers ?? {}));

export const tablesOf = (candidates) => serversIn(candidates.map(({ toml }) => toml).join('\n'));

/** A scratch user with a core, and the steps of an import. */
export function importer(config = '', host = {}) {
  const user = scratch(config);
  const app = openApp(user, host);
  const preview = ({ id }, choices = []) => app.ok('import.preview', { batch: id, choices, showSecrets: true });
  return {
    user,
    app,
    preview,
    paste: async (text: string, choices = []) => preview(await app.ok('import.text', { text }), choices),
    apply: ({ id }, choices = [], more = {}) => app.ok('import.apply', { batch: id, choices, ...more }),
  };
}

/** The settings of a text's only server, once every question has this answer. */
export async function answered(text: string, answer: string) {
  const { paste } = importer();
  const [{ status, unanswered }] = await paste(text);
  expect(status).toBe('needs-answer');
  const answers = Object.fromEntries(unanswered.map((id) => [id, answer]));
  return Object.values(tablesOf(await paste(text, [{ id: 0, answers }])))[0];
}
