/** The layers that an edit can go to. */
export const scopes = ['user', 'project', 'profile'] as const;
