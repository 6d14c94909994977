import {
  globalKeys,
  listKeys,
  type NamedKey,
  pluginKeys,
  type Shape,
  serverKeys,
  type TransportType,
} from '../../electron/core/contract/keys.ts';
import { t } from '../../electron/core/contract/messages/index.ts';
import { code, codes, prose, table } from './markdown.ts';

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

function releasesOf(shape: Shape): string {
  const values = Object.entries((shape.kind === 'choice' && shape.valuesSince) || {});
  const tableSince = shape.kind === 'list' && shape.of.kind === 'name-or-table' && shape.of.tableSince;
  return [
    shape.since,
    ...values.map(([value, since]) => `${code(value)} ${since}`),
    tableSince && `tables ${tableSince}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function keyTable(keys: readonly NamedKey[]): string {
  return table(
    ['Key', 'Type', 'Default', 'Since', 'Meaning'],
    keys.map((key) => [
      code(key.name),
      typeOf(key),
      key.default === undefined ? '' : code(key.default),
      releasesOf(key),
      prose(t(`key.${key.name}`)),
    ]),
  );
}

function tableFor(transport?: TransportType): string {
  return keyTable(listKeys(serverKeys).filter(({ only }) => only === transport));
}

export function keysPage(): string[] {
  const toolKeys = Object.entries(serverKeys.tools.of.keys);
  return [
    '# Config keys',
    'A server is a table `[mcp_servers.NAME]`. Set its keys in its Settings tab, or with `patchbay set SERVER KEY VALUE`.',
    'A server has either a `command` or a `url`. A key of the other kind, even an empty one, or a value of the wrong type makes Codex reject its whole config, so Patchbay refuses to write either. Codex ignores a key that is not listed here, and Patchbay keeps it.',
    '“Since” is the first release of Codex that has a key or value, if that is after 0.120. An earlier one ignores the key (`key-too-new`), and does not start with the value (`value-too-new`).',
    '## Servers on this computer (STDIO)',
    tableFor('stdio'),
    '## Remote servers (HTTP)',
    tableFor('streamable_http'),
    '## Any server',
    tableFor(),
    `For a plugin’s server, Codex heeds only ${codes(Object.keys(pluginKeys))}.`,
    '## Single tools',
    'These go in `[mcp_servers.NAME.tools.TOOL]`.',
    table(
      ['Key', 'Type', 'Since'],
      toolKeys.map(([name, shape]) => [code(name), typeOf(shape), releasesOf(shape)]),
    ),
    '## Top level',
    'Set these on the Settings page, or with `patchbay global KEY VALUE`. `tool_output_token_limit` also cuts the output of Codex’s built-in tools, so Patchbay never sets it by itself.',
    keyTable(listKeys(globalKeys)),
  ];
}
