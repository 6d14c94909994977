export const refusals = {
  'bad-input': 'That request is not valid: {detail}',
  'internal-error': 'Patchbay hit an unexpected error: {detail}',
} as const;
