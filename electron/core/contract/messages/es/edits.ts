const MODE =
  '{mode, select, auto {«Auto»} prompt {«Preguntar siempre»} writes {«Antes de escribir»} approve {«Ejecutar siempre»} other {su valor por defecto}}';

export const edits = {
  'change.server-on': 'Se activó {server}',
  'change.server-off': 'Se desactivó {server}',
  'change.tool-on': 'Se activó {tool} de {server}',
  'change.tool-off': 'Se desactivó {tool} de {server}',
  'change.several-on': 'Se activaron {count, plural, one {# herramienta} other {# herramientas}} de {server}: {tools}',
  'change.several-off':
    'Se desactivaron {count, plural, one {# herramienta} other {# herramientas}} de {server}: {tools}',
  'change.limit-set': 'Se limitó {tool} de {server} a {limit, plural, one {# token} other {# tokens}}',
  'change.limit-removed': 'Se quitó el límite a {tool} de {server}',
  'change.tools-all': 'Se activaron todas las herramientas de {server}',
  'change.tools-none': 'Se desactivaron todas las herramientas de {server}',
  'change.tools-read-only': 'Se desactivaron las herramientas de {server} que pueden cambiar cosas',
  'change.allow-list': 'Las herramientas nuevas de {server} quedarán desactivadas',
  'change.deny-list': 'Las herramientas nuevas de {server} quedarán activadas',
  'change.limits-suggested':
    'Se puso el límite sugerido a {count, plural, one {# herramienta} other {# herramientas}} de {server}',
  'change.limits-seeded':
    'Se puso el límite sugerido a {count, plural, one {# herramienta nueva} other {# herramientas nuevas}} de {server}',
  'change.enforce-on': 'Los límites de {server} ya funcionan',
  'change.enforce-off': 'Se dejó de hacer funcionar los límites de {server}',
  'change.approval': `Se cambió la aprobación de {server} a ${MODE}`,
  'change.tool-approval': `Se cambió la aprobación de {tool} de {server} a ${MODE}`,
  'change.set': 'Se cambió {keys} en {server}',
  'change.unset': 'Se quitó {keys} de {server}',
  'change.global-set': 'Se cambió {keys}',
  'change.global-unset': 'Se quitó {keys}',
  'change.added': 'Se añadió {server}',
  'change.duplicated': 'Se duplicó {server} como {name}',
  'change.renamed': 'Se renombró {server} como {name}',
  'change.moved':
    'Se movió {server} {scope, select, user {a tu configuración de usuario} profile {al perfil} project {a la configuración del proyecto} other {a otro archivo}}',
  'change.removed': 'Se quitó {server}',
  'change.trusted': 'Se confió en {folder}',
  'change.untrusted': 'Se retiró la confianza a {folder}',
  'change.repaired':
    '{count, plural, one {Se corrigió un problema} other {Se corrigieron # problemas}} de configuración',
  'change.restored': 'Se restauró la última versión válida',
};
