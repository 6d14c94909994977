export const channels = { call: 'patchbay:call', subscribe: 'patchbay:subscribe', event: 'patchbay:event' } as const;
