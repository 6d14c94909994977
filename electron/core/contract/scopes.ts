/** The layers that an edit can go to. */
export const scopes = ['user', 'project', 'profile'] as const;

/** A profile's name is part of its file's name. */
export function isProfileName(name: string): boolean {
  return /^[\w-]+$/.test(name);
}
