import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { layerAt } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { parsePath } from '../../../contract/key-path.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { commentOut, type Mistake } from '../finding.ts';
import { definitionsOf } from '../syntax/statements.ts';

const FILE_KEYS = ['model_catalog_json', 'model_instructions_file', 'experimental_compact_prompt_file'];

/** For some of these keys, Codex's error names neither the key nor the file. */
function missingFile({ layers, merged }: Config, reason: string): Mistake | undefined {
  if (!/os error [23]\b/.test(reason)) return undefined;
  for (const key of FILE_KEYS) {
    const named = merged[key];
    if (typeof named !== 'string') continue;
    const { file } = layerAt(layers, [key]);
    if (existsSync(resolve(dirname(file), named))) continue;
    return { file, path: [key], problem: problem('missing-file', { key, reason }), remedies: [commentOut([key])] };
  }
  return undefined;
}

/** Some older releases name the key in place of the file and the line. */
function namedKey({ layers }: Config, rejection: Problem): Mistake | undefined {
  const [, spelled] = / in `([^`]+)`$/.exec(String(rejection.params.reason)) ?? [];
  const path = spelled && parsePath(spelled);
  const layer = path && layers.findLast(({ table }) => valueAt(table, path) !== undefined);
  return layer ? { file: layer.file, path, problem: rejection, remedies: [commentOut(path)] } : undefined;
}

/** The key outside the MCP settings that Codex's own error is about, if that can be told. */
export function explainRejection(config: Config, rejection: Problem): Mistake | undefined {
  const { file, line = 0 } = rejection.place ?? {};
  const layer = config.layers.find((one) => one.file === file);
  const { path } = definitionsOf(layer?.text ?? '').find(({ start, end }) => start < line && line <= end) ?? {};
  if (!layer || !path) return namedKey(config, rejection) ?? missingFile(config, String(rejection.params.reason));
  return { file: layer.file, path, problem: rejection, remedies: [commentOut(path)] };
}
