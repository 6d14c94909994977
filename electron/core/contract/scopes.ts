import type { Snapshot } from './snapshot.ts';

/** The layers that an edit can go to. */
export const scopes = ['user', 'project', 'profile'] as const;

export type NamedScope = (typeof scopes)[number];

/** A profile's name is part of its file's name. */
export function isProfileName(name: string): boolean {
  return /^[\w-]+$/.test(name);
}

/** Where a switch holds: where the user chose, or else in what is in view, if Codex would heed a file there. */
export function switchScope({ view: { project, profile, scope }, config }: Snapshot): NamedScope {
  if (scope) return scope;
  // In the home folder, `.codex/config.toml` is the user's own file.
  const isHome = config.file.replaceAll('\\', '/') === `${project?.folder.replaceAll('\\', '/')}/.codex/config.toml`;
  if (project?.trust === 'trusted' && !isHome) return 'project';
  return profile === null ? 'user' : 'profile';
}
