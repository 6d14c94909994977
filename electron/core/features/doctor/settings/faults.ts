import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { layerAt, type Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { variableIn } from '../../../config/placeholders.ts';
import type { Fault } from '../../../config/shapes.ts';
import { isTable, leavesOf, sameValue, valueAt } from '../../../config/toml/values.ts';
import type { KeyPath } from '../../../contract/problem.ts';
import { choice, commentOut, type KeyEdit, type KeyRemedy, type Mistake, safe } from '../finding.ts';
import { explainBothTransports, explainNoTransport, explainOtherTransportKey } from './transports.ts';
import { explainValue } from './wrong-values.ts';

/** A variable's name, alone or as another program refers to it: `env:NAME`, `%NAME%`, `{{NAME}}`. */
const MAY_BE_NAME = /^(?:([A-Z]+(?:_[A-Z\d]+)+)|(?:[$%{]*(?:process\.)?env[:.]|[$%{]+)([A-Za-z_]\w*)[%}]*)$/;
const PLAIN_TOKEN = /^(?:Bearer )?[\w.~+/=-]+$/i;

/** The token stays in the file that held it: as the header that it stood for, or as a comment. */
function bearerRemedies({ merged }: Config, path: KeyPath): KeyRemedy[] {
  const at = (...keys: string[]): KeyPath => [...path.slice(0, -1), ...keys];
  const token = valueAt(merged, path);
  const headers = ['http_headers', 'env_http_headers'].map((key) => valueAt(merged, at(key)) ?? {});
  const hasOther =
    valueAt(merged, at('bearer_token_env_var')) !== undefined ||
    headers.some((table) => !isTable(table) || Object.keys(table).some((name) => /^authorization$/i.test(name)));
  if (typeof token !== 'string' || !token || hasOther || valueAt(merged, at('url')) === undefined) {
    return [safe(commentOut(path), !hasOther)];
  }
  const asVariable = (value: string): KeyRemedy =>
    choice(
      [
        { op: 'rename', path, to: 'bearer_token_env_var' },
        { op: 'set', path: at('bearer_token_env_var'), value },
      ],
      'remedy.use-key',
      { key: 'bearer_token_env_var' },
    );
  const asHeader: KeyRemedy = choice(
    [
      { op: 'set', path: at('http_headers', 'Authorization'), value: `Bearer ${token.replace(/^Bearer /i, '')}` },
      { op: 'remove', path },
    ],
    'remedy.bearer-header',
  );
  const variable = variableIn(token);
  if (variable) return [safe(asVariable(variable))];
  const [, bare, referred] = MAY_BE_NAME.exec(token) ?? [];
  const name = bare ?? referred;
  return name ? [asVariable(name), asHeader] : [safe(asHeader, PLAIN_TOKEN.test(token))];
}

/** A profile can tighten the sandbox, so one that exists is never dropped unasked. */
function profileRemedies({ layers, merged, view }: Config, path: KeyPath): KeyRemedy[] {
  const name = String(merged.profile);
  const { table } = layerAt(layers, path);
  const settings = valueAt(table, ['profiles', name]);
  if (!isTable(settings)) {
    const exists = valueAt(merged, ['profiles', name]) || existsSync(join(view.codexHome, `${name}.config.toml`));
    return [safe(commentOut(path), !exists)];
  }
  const edits = leavesOf(settings, []).flatMap((leaf): KeyEdit[] =>
    sameValue(valueAt(table, leaf.path), leaf.value) ? [] : [...commentOut(leaf.path).work, { op: 'set', ...leaf }],
  );
  return [choice([...commentOut(path).work, ...edits], 'remedy.adopt-profile', { name }), commentOut(path)];
}

/** Names the cause of a fault as closely as can be, and finds its remedies. */
export function explainFault(config: Config, fault: Fault, known: () => Stack[]): Mistake {
  const { path, problem } = fault;
  const here = { file: layerAt(config.layers, path).file, path, problem };
  switch (problem.code) {
    case 'wrong-value':
    case 'key-forbidden':
    case 'key-missing':
      return explainValue(config, fault);
    case 'no-transport':
      return { ...here, ...explainNoTransport(config, fault, known) };
    case 'both-transports':
      return { ...here, ...explainBothTransports(config, fault) };
    case 'key-of-http':
    case 'key-of-stdio':
      return { ...here, ...explainOtherTransportKey(config, fault) };
    case 'bearer-token':
      return { ...here, remedies: bearerRemedies(config, path) };
    case 'retired-profile':
      return { ...here, remedies: profileRemedies(config, path) };
    default:
      return { ...here, remedies: [commentOut(path)] };
  }
}
