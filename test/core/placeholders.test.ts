// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders are the subject
import { expect, test } from 'vitest';
import { intendedPlaceholders, variableIn } from '../../electron/core/config/placeholders.ts';
import { unexpandedValues } from '../../electron/core/features/diagnosis/placeholders.ts';
import { findPlaceholders } from '../../electron/core/features/doctor/settings/placeholders.ts';
import { createFiller } from '../../electron/core/features/import/placeholders.ts';

function inDoctor(entry) {
  const layer = { file: 'config.toml', table: { mcp_servers: { a: entry } } };
  return findPlaceholders(layer, ['mcp_servers', 'a'], entry, () => undefined).map(
    ({ problem }) => problem.params.variable,
  );
}

function inDiagnosis(settings) {
  return unexpandedValues({ settings, variables: () => undefined }).map(({ variable }) => variable);
}

function inImport(text) {
  const filler = createFiller({}, new Map(), { home: '/home/me' }, 'anywhere');
  filler.fill(text, 'env');
  return [...filler.questions.keys()];
}

test.for([
  ['${TOKEN}', ['TOKEN']],
  ['${env:TOKEN}', ['TOKEN']],
  ['${TOKEN:-none}', ['TOKEN']],
  ['${TOKEN:=none}', ['TOKEN']],
  ['${TOKEN:?is needed}', ['TOKEN']],
  ['${TOKEN:-${OTHER}}', ['TOKEN']],
  ['$TOKEN', ['TOKEN']],
  ['Bearer $TOKEN', ['TOKEN']],
  ['$DATA_DIR/notes', ['DATA_DIR']],
  ['%TOKEN%', ['TOKEN']],
  ['%word%', []],
  ['$TOKENs', []],
  ['$5', []],
  ['caf%C3%A9', []],
])('the doctor, the diagnosis and the import read %s alike', ([text, variables]) => {
  const settings = { command: 'server', env: { KEY: text } };
  expect(inDoctor(settings)).toEqual(variables);
  expect(inDiagnosis(settings)).toEqual(variables);
  expect(inImport(text)).toEqual(variables);
});

test('braces that hold no variable are named in full', () => {
  expect(inDoctor({ command: 'server', args: ['${input:token}'] })).toEqual(['input:token']);
  expect(variableIn('${input:token}')).toBeUndefined();
});

test('cmd fills in percent signs, and no braces', () => {
  expect(inDoctor({ command: 'cmd', args: ['/c', 'server', '%APPDATA%'] })).toEqual([]);
  expect(inDoctor({ command: 'cmd', args: ['/c', 'server', '${APPDATA}'] })).toEqual(['APPDATA']);
});

test('a variable does not stand in for a placeholder with a fallback', () => {
  expect(variableIn('${PORT:-8080}')).toBeUndefined();
});

test('a sign inside a longer text counts only with a reason', () => {
  const found = (text, isSet) => intendedPlaceholders(text, isSet).map(({ variable }) => variable);
  expect(found('pa$SS_WORD', () => true)).toEqual([]);
  expect(found('$HOME/%AppData%/x', () => false)).toEqual([]);
  expect(found('$HOME/%AppData%/x', () => true)).toEqual(['HOME', 'AppData']);
});
