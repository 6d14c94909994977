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

export const sets = {
  'change.set-applied': 'Se aplicó el conjunto «{set}»',
  'change.set-profile': 'Se escribió el conjunto «{set}» como perfil, para codex -p {profile}',

  'sets.and-more': '{names} y {count, number} más',
  'sets.tool-of': '«{tool}» de {server}',
  'sets.caption': 'Conjunto',
  'sets.caption.drifted': 'Conj. cambiado',
  'sets.none': 'Ninguno',
  'sets.about': 'Un conjunto guarda con un nombre los interruptores de tus servidores y sus herramientas.',
  'sets.count': '{on} de {total, plural, one {# servidor activado} other {# servidores activados}}',
  'sets.drift': '{count, plural, =0 {igual que ahora} one {# diferencia} other {# diferencias}}',
  'sets.save-as': 'Guardar como conjunto…',
  'sets.update': 'Guardar los cambios en «{set}»',
  'sets.manage': 'Gestionar conjuntos…',
  'sets.title': 'Conjuntos',
  'sets.name': 'Nombre',
  'sets.name.example': 'Desarrollo web',
  'sets.save.title': 'Guardar los interruptores como conjunto',
  'sets.save': 'Guardar',
  'sets.replace': 'Reemplazar',
  'sets.replaces': 'Esto reemplaza los interruptores que «{set}» guarda ahora.',
  'sets.failed': 'No funcionó',
  'sets.apply': 'Aplicar',
  'sets.actions': 'Acciones para {set}',
  'sets.rename': 'Renombrar…',
  'sets.rename.title': 'Renombrar «{set}»',
  'sets.rename.do': 'Renombrar',
  'sets.remove': 'Quitar…',
  'sets.remove.title': 'Quitar «{set}»',
  'sets.remove.help':
    'No se puede deshacer. Ningún interruptor cambia, y los perfiles escritos a partir del conjunto se conservan.',
  'sets.remove.do': 'Quitar',
  'sets.profile': 'Escribir como perfil…',
  'sets.profile.title': 'Escribir «{set}» como perfil',
  'sets.profile.name': 'Perfil',
  'sets.profile.help':
    'Para usarlo, inicia Codex con codex -p {profile}. Los demás ajustes de ese perfil se conservan.',
  'sets.profile.do': 'Escribir perfil',
  'sets.turns-on': 'Al aplicarlo se activa {name}',
  'sets.turns-off': 'Al aplicarlo se desactiva {name}',
  'sets.more-differences': '{count, plural, one {# diferencia más} other {# diferencias más}}',

  'tray.sets': 'Conjuntos',
  'tray.set': 'Conjunto: {set}',
  'tray.set-drifted': 'Conjunto: {set} (cambiado)',
  'tray.set-not-applied': 'No se aplicó «{set}»',
  'tray.set-applied': 'Se aplicó «{set}»',
  'sets.same': 'Los interruptores están como en «{set}».',
};
