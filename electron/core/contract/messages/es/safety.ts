export const safety = {
  'change.restricted-ask':
    'Se eligió «Preguntar siempre» para {count, plural, one {# herramienta} other {# herramientas}} de {servers}: {tools}',
  'change.restricted-off':
    '{count, plural, one {Se desactivó # herramienta} other {Se desactivaron # herramientas}} de {servers}: {tools}',

  'safety.about': 'A qué puede acceder cada servidor y qué se ejecuta sin preguntar',
  'safety.count':
    '{count, plural, one {# servidor no tiene versión fijada o puede} other {# servidores no tienen versión fijada o pueden}} cambiar cosas sin preguntar',
  'safety.tab.servers': 'Servidores',
  'safety.tab.unasked': 'Herramientas que no preguntan',
  'safety.loading': 'Leyendo tus servidores…',
  'safety.unread': 'No se pudieron leer tus servidores',
  'safety.no-servers': 'Aún no hay servidores',
  'safety.no-servers.hint': 'Añade un servidor y esta página mostrará lo que puede hacer.',

  'safety.column.server': 'Servidor',
  'safety.column.unasked': 'Sin preguntar',
  'safety.column.files': 'Archivos',
  'safety.column.network': 'Red',
  'safety.column.version': 'Versión',
  'safety.column.tool': 'Herramienta',
  'safety.column.does': 'Qué hace',
  'safety.column.because': 'Por qué no pregunta',
  'safety.off': 'Desactivado',
  'safety.review': 'Revisar',
  'safety.confine': 'Aislar',
  'safety.change': 'Cambiar',
  'safety.opened.project': 'el proyecto',
  'safety.opened.read': 'Puede leer {folders}',
  'safety.opened.write': 'Puede cambiar {folders}',
  'safety.unpinned': 'Sin fijar',
  'safety.reported': 'Dice ser {version}',
  'safety.reported.hint':
    'La versión que indica el propio servidor. Aquí solo se pueden actualizar paquetes de npx y uvx.',

  'safety.unasked.unknown': 'No se sabe',
  'safety.unasked.anything': 'Cualquiera',
  'safety.unasked.unlisted': 'lista desconocida',
  'safety.unasked.none': 'Ninguna de {callable, number}',
  'safety.unasked.some': '{count, number} de {callable, number}',
  'safety.unasked.reads': 'solo leen',
  'safety.unasked.changes': '{changing, plural, one {# cambia} other {# cambian}} cosas',
  'safety.unasked.outdated': '{text} (lista antigua)',
  'safety.unlisted':
    'Las herramientas de {servers} no se conocen o son las de un comando anterior. Puede haber más que no pregunten.',
  'safety.unlisted.check': 'Comprobar ahora',
  'safety.outdated': 'Lista antigua',
  'safety.approvals.skipped':
    'Codex nunca pregunta y tiene acceso total, así que toda herramienta se ejecuta sin preguntar, incluso con «Preguntar siempre». Desactiva las que no quieras.',
  'safety.approvals.refused':
    'Codex está configurado para no preguntar nunca, así que rechaza las herramientas que necesitarían tu aprobación.',
  'safety.approvals.model':
    'Cuando Codex te preguntaría, otro modelo decide por ti. Esas herramientas no se cuentan aquí.',

  'safety.does.unsaid': 'Puede cambiar cosas',
  'safety.does.hint':
    'Lo dice el propio servidor y nada lo verifica. Una herramienta que no dice nada puede cambiar cosas.',
  'safety.because.claim': 'Dice ser inofensiva',
  'safety.because.tool': 'Tiene «Ejecutar siempre»',
  'safety.because.server': 'El servidor tiene «Ejecutar siempre»',
  'safety.because.policy': 'Codex nunca pregunta',
  'safety.summary':
    '{count, plural, one {# herramienta no pregunta} other {# herramientas no preguntan}}. {changing, plural, =0 {Todas solo leen.} one {# cambia cosas.} other {# cambian cosas.}}',
  'safety.filter': 'Mostrar las herramientas de',
  'safety.filter.all': 'Todos',
  'safety.select': 'Seleccionar {tool} de {server}',
  'safety.select-changing': 'Seleccionar las que cambian cosas',
  'safety.turn-off': 'Desactivar',
  'safety.all-ask': 'Ninguna herramienta conocida se ejecuta sin preguntar',
};
