// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Continue's placeholders.
import { expect, test } from 'vitest';
import { answered, fence, importer, tablesOf } from './importer.ts';

const run = { command: 'npx', args: ['shelf', '1.10', '007'] };
const args = 'args: [shelf, 1.10, 007]';
const libreChat = `mcpServers:\n  shelf:\n    command: npx\n    ${args}`;

test.each([
  [libreChat, run],
  [`${libreChat}\n    initTimeout: 15000\n  ...\n`.replaceAll('\n', '\r\n'), { ...run, startup_timeout_sec: 15 }],
  [`name: Shelf\nschema: v1\nmcpServers:\n- name: shelf\n  command: npx\n  ${args}`, run],
  [`  - name: shelf\n    # Goose\n\n    cmd: npx\n    ${args}\n    envs: {ON: true}`, { ...run, env: { ON: 'true' } }],
  [`extensions:\n  shelf:\n    type: streamable_http\n    uri: http://127.0.0.1:9`, { url: 'http://127.0.0.1:9' }],
  [`Put this in the file:\n${libreChat}\nThen start the app.`, run],
  [`1. Add:\n${fence('yaml', libreChat).replace(/^/gm, '   ')}`, run],
])('%j is one server', async (text, settings) => {
  expect(tablesOf(await importer().paste(text))).toEqual({ shelf: settings });
});

test.each([
  ['command: shelf\n    env:\n      KEY: ${{ secrets.SHELF_KEY }}', { env: { KEY: 'mine' } }],
  ['command: shelf\n    env:\n      KEY: {{SHELF_KEY}}', { env: { KEY: 'mine' } }],
  ['cmd: shelf\n    env_keys: [KEY]', { env: { KEY: 'mine' } }],
  [
    'url: http://127.0.0.1:9\n    requestOptions:\n      headers:\n        Authorization: Bearer ${{ secrets.KEY }}',
    { http_headers: { Authorization: 'Bearer mine' } },
  ],
])('the key in %j is asked for', async (fields, settings) => {
  expect(await answered(`mcpServers:\n  - name: shelf\n    ${fields}`, 'mine')).toMatchObject(settings);
});

test.each([
  ['shelf:\n  image: shelf\n  command: node\n  args: [a.js]', 'import-not-a-config'],
  ['servers:\n  - url: https://shelf.test/v1', 'import-not-a-config'],
  ['database:\n  url: https://shelf.test', 'import-not-a-config'],
  ['a: b\n'.repeat(4000), 'import-not-a-config'],
  ['mcpServers: &all\n  shelf:\n    command: npx\n    env: *all', 'yaml-syntax'],
  [`${libreChat}\n    env: ${'['.repeat(9000)}`, 'yaml-syntax'],
])('other YAML is refused: %#', async (text, code) => {
  expect((await importer().app.refused('import.text', { text })).code).toBe(code);
});

test('a fault is named by its line in the whole text', async () => {
  const text = `Add this:\n${fence('yaml', `${libreChat}\n   env: {}`)}`;
  expect(await importer().app.refused('import.text', { text })).toMatchObject({ place: { line: 7 } });
});
