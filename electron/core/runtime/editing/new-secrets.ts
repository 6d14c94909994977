import { refOf } from '../../config/layers.ts';
import { type LiteralSecret, literalSecrets } from '../../config/literal-secrets.ts';
import type { TomlTable } from '../../config/toml/values.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { writtenSettings } from '../../config/written-settings.ts';
import type { LayerRef } from '../../contract/snapshot.ts';

type Found = LiteralSecret & { readonly server: string };

function secretsIn(table?: TomlTable): Found[] {
  return writtenSettings(table).flatMap(([server, settings]) =>
    literalSecrets(settings).map((secret) => ({ ...secret, server })),
  );
}

/** The literal secrets that an edit would bring into a file, or only into a file of one kind. */
export function newSecretsOf(
  { base, result, revisions }: Draft,
  kind?: LayerRef['kind'],
): (Found & { layer: LayerRef })[] {
  const revised = result.layers.filter(
    (layer) => (kind ?? layer.kind) === layer.kind && revisions.some(({ file }) => file === layer.file),
  );
  return revised.flatMap((layer) => {
    const held = new Set(
      secretsIn(base.layers.find(({ file }) => file === layer.file)?.table).flatMap(({ secrets }) => secrets),
    );
    const fresh = secretsIn(layer.table).filter(({ secrets }) => secrets.some((secret) => !held.has(secret)));
    return fresh.map((secret) => ({ ...secret, layer: refOf(layer) }));
  });
}
