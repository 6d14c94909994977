import { layerAt, refOf, userFile } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import type { Edit } from '../../config/toml/edit.ts';
import type { Plan } from '../../config/writing/plan.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse, warning } from '../../contract/problem.ts';

/** The keys under `projects` that decide for the working folder, and for each of the project's files in view. */
export function trustKeys({ trust, layers, ignored }: Config): string[] {
  const ofFiles = [...layers, ...ignored].flatMap((layer) => (layer.bytes && layer.trust?.key) || []);
  return [...new Set([trust?.key ?? refuse('no-project'), ...ofFiles])];
}

export function planTrust(config: Config, trusted: boolean): Plan {
  const value = trusted ? 'trusted' : 'untrusted';
  const keys = trustKeys(config);
  const paths = keys.map((key) => ['projects', key, 'trust_level']);
  return {
    change: phrase(`change.${value}`, { folder: keys.join(', ') }),
    rewrites: [
      { file: userFile(config.view.codexHome), edits: paths.map((path): Edit => ({ op: 'set', path, value })) },
    ],
    obstacle({ trust, layers }) {
      const outer = layers.filter(({ kind }) => kind !== 'project');
      return trust?.level === value ? undefined : warning('overridden', refOf(layerAt(outer, paths[0] ?? [])));
    },
  };
}
