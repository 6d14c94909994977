import { type Layer, refOf } from '../../config/layers.ts';
import { type LiteralSecret, literalSecrets, possibleSecrets } from '../../config/literal-secrets.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { writtenSettings } from '../../config/written-settings.ts';
import type { LayerRef } from '../../contract/snapshot.ts';

type Found = LiteralSecret & { readonly server: string; readonly layer: LayerRef };

function newIn(layers: readonly Layer[], { base, revisions }: Draft, find: typeof literalSecrets): Found[] {
  const secretsIn = (layer: Layer): Found[] =>
    writtenSettings(layer.table).flatMap(([server, settings]) =>
      find(settings).map((secret) => ({ ...secret, server, layer: refOf(layer) })),
    );
  return layers
    .filter((layer) => revisions.some(({ file }) => file === layer.file))
    .flatMap((layer) => {
      const before = base.layers.filter(({ file }) => file === layer.file).flatMap(secretsIn);
      const held = new Set(before.flatMap(({ secrets }) => secrets));
      return secretsIn(layer).filter(({ secrets }) => secrets.some((secret) => !held.has(secret)));
    });
}

/** What an edit would bring into a project's file that is, or could be, a secret. */
export function newInProjects(draft: Draft): Found[] {
  const projects = draft.result.layers.filter(({ kind }) => kind === 'project');
  // That the file has a word as an argument does not make it known as a password.
  return [literalSecrets, possibleSecrets].flatMap((find) => newIn(projects, draft, find));
}

/** The secrets that an edit would bring into a file, and that can be kept out of it on request. */
export function newSecretsOf(draft: Draft): Found[] {
  const variables = newInProjects(draft).filter(({ path }) => path[0] === 'env');
  return [...newIn(draft.result.layers, draft, literalSecrets), ...variables];
}
