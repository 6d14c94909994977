export const setsProblems = {
  'unknown-set': 'No hay ningún conjunto llamado «{set}».',
  'unknown-set-near': 'No hay ningún conjunto llamado «{set}». ¿Querías decir «{nearest}»?',
  'set-exists': 'Ya hay un conjunto llamado «{set}».',
  'bad-set-name': 'El nombre de un conjunto es una línea de 1 a {max} caracteres.',
  'profile-unloadable': 'Codex no puede cargar el perfil {profile}, así que no se escribió nada en él. {reason}',
  'set-unknown-servers':
    'El conjunto no conoce {names}, así que {count, plural, one {ese servidor queda como está} other {esos servidores quedan como están}}.',
  'set-unknown-tools':
    'El conjunto no conoce {names}, así que {count, plural, one {esa herramienta queda como está} other {esas herramientas quedan como están}}.',
  'set-gone-servers':
    'El conjunto incluye {count, plural, one {un servidor que no está} other {servidores que no están}} aquí: {names}.',
  'set-gone-tools':
    'El conjunto incluye {count, plural, one {una herramienta que ya no se ofrece} other {herramientas que ya no se ofrecen}}: {names}.',
  'set-left-out':
    'El perfil omite {names}: Codex no se iniciaría en una carpeta donde {count, plural, one {ese servidor no esté definido} other {esos servidores no estén definidos}}.',
  'set-kept': '{names} aún {count, plural, one {difiere} other {difieren}} del conjunto.',
};
