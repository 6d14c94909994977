import type { Input } from '../../electron/core/contract/commands/index.ts';
import type { LayerRef, Snapshot } from '../../electron/core/contract/snapshot.ts';

export type NamedScope = Input<'definitions.move'>['to'];

export function scopesIn({ project, profile }: Snapshot['view']): NamedScope[] {
  return ['user', ...(profile === null ? [] : (['profile'] as const)), ...(project ? (['project'] as const) : [])];
}

/** A plugin's files and the administrator's are not Patchbay's to edit. */
export function isWritable({ kind }: LayerRef): boolean {
  return kind === 'user' || kind === 'profile' || kind === 'project';
}

/** Where a switch holds unless the user chooses: in what is in view, if Codex would heed a file there. */
export function nearestScope({ view: { project, profile }, config }: Snapshot): NamedScope {
  // In the home folder, `.codex/config.toml` is the user's own file.
  const isHome = config.file.replaceAll('\\', '/') === `${project?.folder.replaceAll('\\', '/')}/.codex/config.toml`;
  if (project?.trust === 'trusted' && !isHome) return 'project';
  return profile === null ? 'user' : 'profile';
}
