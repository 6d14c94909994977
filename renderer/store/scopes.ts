import type { NamedScope } from '../../electron/core/contract/scopes.ts';
import type { LayerRef, Snapshot } from '../../electron/core/contract/snapshot.ts';

export type { NamedScope };

export function scopesIn({ project, profile }: Snapshot['view']): NamedScope[] {
  return ['user', ...(profile === null ? [] : (['profile'] as const)), ...(project ? (['project'] as const) : [])];
}

/** A plugin's files and the administrator's are not Patchbay's to edit. */
export function isWritable({ kind }: LayerRef): boolean {
  return kind === 'user' || kind === 'profile' || kind === 'project';
}
