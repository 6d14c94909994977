/** A key that ends in `.also` holds other words by which a command is found. They are never shown. */
export const search = {
  'search.commands': 'Commands',
  'search.tool': 'Tool of {server}',
  'search.restart': 'Restart {server}',
  'search.restart.also': 'check test start reload reconnect',
  'search.sign-in': 'Sign in to {server}',
  'search.sign-in.also': 'login log oauth authenticate',
  'search.turn-on.also': 'enable switch activate',
  'search.turn-off.also': 'disable switch deactivate stop',
  'search.check.also': 'test restart servers',
  'search.add.also': 'new install paste registry',
  'search.undo.also': 'revert',
  'search.doctor.also': 'fix repair config problems',
  'search.settings.also': 'preferences options language',
} as const;
