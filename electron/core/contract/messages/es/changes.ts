export const changesProblems = {
  'changed-once-more': '{server} volvió a cambiar desde que lo viste, así que no se aceptó nada.',
  'nothing-to-pin': '{server} no ejecuta ningún paquete npx o uvx sin fijar desde una configuración tuya.',
  'version-unknown': 'No se encontró ninguna copia instalada de {name}. Indica qué versión fijar.',
  'version-ambiguous': 'Hay varias versiones de {name} instaladas: {versions}. Indica cuál fijar.',
  'bad-version': '«{version}» no es una versión exacta, como 1.4.2.',
};

export const changes = {
  'change.pinned': 'Se fijó {server} en {name} {version}',

  'changes.badge': 'cambió',
  'changes.title': '{count, plural, one {# cambio} other {# cambios}} en lo que ofrece {server}',
  'changes.added': 'nueva',
  'changes.changed': 'cambiada',
  'changes.removed': 'quitada',
  'changes.added.list': 'Nuevas: {tools}.',
  'changes.changed.list': 'Cambiadas: {tools}.',
  'changes.removed.list': 'Quitadas: {tools}.',
  'changes.instructions': 'Instrucciones',
  'changes.instructions.changed': 'Las instrucciones cambiaron.',
  'changes.part.title': 'Título',
  'changes.part.description': 'Descripción',
  'changes.part.hints': 'Lo que dice que hace',
  'changes.part.schema': 'Esquema de entrada',
  'changes.part.output': 'Esquema de salida',
  'changes.unattended': 'Se ejecutarían sin preguntar: {tools}.',
  'changes.off': 'desactivada',
  'changes.runs': 'Se ejecuta sin preguntar',
  'changes.review': 'Ver cambios',
  'changes.accept': 'Aceptar cambios',
  'changes.later': 'Ahora no',
  'changes.switch-off': 'Desactivar',
  'changes.ask': 'Pedir aprobación',
  'changes.in-effect': 'Codex ya recibe las nuevas versiones. Aceptar solo quita la etiqueta.',
  'changes.failed': 'No funcionó',
  'changes.invisible': 'texto invisible',
  'changes.invisible.hint': 'Su descripción contiene caracteres que el modelo lee y ninguna fuente dibuja.',

  'pin.offer': '{name} no tiene versión fijada, así que cualquier inicio puede ejecutar una más nueva.',
  'pin.open': 'Fijar…',
  'pin.title': 'Fijar {name}',
  'pin.version': 'Versión',
  'pin.looking': 'Buscando la versión instalada…',
  'pin.found': 'La versión instalada es la {version}.',
  'pin.do': 'Fijar',

  'notification.tools-changed': '{server} cambió sus herramientas',
  'notification.tools-changed.several':
    '{count, plural, one {# servidor cambió} other {# servidores cambiaron}} sus herramientas',
  'notification.tools-changed.next':
    'Haz clic para ver los cambios, desactivar una herramienta o hacer que pida aprobación.',
};
