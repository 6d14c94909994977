import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { layerAt } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import type { Model } from './models.ts';
import { type Policy, policyOf } from './policy.ts';

/** The user's own list of models, if the config names one. Codex reports one that it cannot read. */
function modelsIn({ merged: { model_catalog_json: named }, layers }: Config): Model[] | undefined {
  if (typeof named !== 'string') return undefined;
  try {
    const file = resolve(dirname(layerAt(layers, ['model_catalog_json']).file), named);
    return JSON.parse(readFileSync(file, 'utf8')).models.filter((model: Model) => model.truncation_policy);
  } catch {
    return undefined;
  }
}

export function policyIn(config: Config): Policy {
  const level = config.trust?.level;
  return policyOf(config.merged, level === 'undecided' ? undefined : level, modelsIn(config));
}
