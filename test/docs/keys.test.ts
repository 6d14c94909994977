import { expect, test } from 'vitest';
import { globalKeys, listKeys, pluginKeys, type Shape, serverKeys } from '../../electron/core/contract/keys.ts';
import { t } from '../../electron/core/contract/messages/index.ts';

const code = (text: unknown) => `\`${text}\``;
const codes = (names: readonly string[]) => names.map(code).join(', ');

function typeOf(shape: Shape): string {
  switch (shape.kind) {
    case 'string':
      return shape.nonBlank ? 'non-blank string' : 'string';
    case 'choice':
      return codes(shape.values);
    case 'integer':
      return shape.max ? `integer, ${shape.min} to ${shape.max}` : `integer from ${shape.min}`;
    case 'seconds':
      return 'number from 0';
    case 'list':
      return `array: ${typeOf(shape.of)}`;
    case 'map':
      return `table: name to ${typeOf(shape.of)}`;
    case 'name-or-table':
      return `string or ${code(`{ ${Object.keys(shape.table.keys).join(', ')} }`)}`;
    case 'forbidden':
      return 'none';
    default:
      return shape.kind;
  }
}

function since({ since: release, valuesSince = {}, of }): string {
  const values = Object.entries(valuesSince).map(([value, added]) => `${code(value)} ${added}`);
  return [release ?? [], values, of?.tableSince ? `tables ${of.tableSince}` : []].flat().join('; ');
}

function table(keys) {
  const rows = keys.map((key) => {
    const help = t(`key.${key.name}`).replace(/\w+ = "\w+"|\b[a-z]+_\w+|~|\$VAR|\*/g, code);
    return `| ${code(key.name)} | ${typeOf(key)} | ${'default' in key ? code(key.default) : ''} | ${since(key)} | ${help} |`;
  });
  return ['| Key | Type | Default | Since | Meaning |', '|---|---|---|---|---|', ...rows].join('\n');
}

const tableFor = (transport?: string) => table(listKeys(serverKeys).filter(({ only }) => only === transport));

test('docs/keys.md is what the key table says', async () => {
  const page = `<!-- Generated. Change the key table or its help, then run: npx vitest run test/docs --update -->

# Config keys

A server is a table \`[mcp_servers.NAME]\` with up to ${Object.keys(serverKeys).length} keys. Set them in the server’s Settings tab, or with \`patchbay set SERVER KEY VALUE\`.

\`command\` makes a STDIO server and \`url\` an HTTP server. A key of the other transport, even an empty one, or a value of the wrong type makes Codex reject its whole config, so Patchbay refuses to write either. Codex ignores a key that is not listed here, and Patchbay keeps it. “Since” is the first [release of Codex](codex-versions.md) that has a key or value, if that is after 0.120.

## STDIO servers

${tableFor('stdio')}

## HTTP servers

${tableFor('streamable_http')}

## Any server

${tableFor()}

For a plugin’s server, Codex heeds only ${codes(Object.keys(pluginKeys))}.

## Single tools

These go in \`[mcp_servers.NAME.tools.TOOL]\`.

| Key | Type | Since |
|---|---|---|
${Object.entries(serverKeys.tools.of.keys)
  .map(([name, shape]) => `| ${code(name)} | ${typeOf(shape)} | ${since(shape)} |`)
  .join('\n')}

## Top level

Set these on the Settings page, or with \`patchbay global KEY VALUE\`. \`tool_output_token_limit\` also cuts the output of Codex’s built-in tools, so Patchbay never sets it by itself.

${table(listKeys(globalKeys))}
`;
  await expect(page).toMatchFileSnapshot('../../docs/keys.md');
});
