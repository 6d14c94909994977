export const tools = {
  'tools.loading': 'Cargando herramientas…',
  'tools.starting': 'Iniciando el servidor para listar sus herramientas…',
  'tools.failed': 'No se pudieron listar las herramientas',
  'tools.none': 'Este servidor no ofrece herramientas',
  'tools.unknown': 'Aún no se conocen sus herramientas',
  'tools.unknown.off': 'Activa el servidor y revísalo para ver sus herramientas.',
  'tools.unknown.not-checked': 'Pulsa «Revisar» para iniciar el servidor y listar sus herramientas.',
  'tools.unknown.not-started': 'Aparecen aquí tras una revisión correcta.',

  'tools.summary': '{on} de {total} activadas · ~{whenLoaded, number} tokens al cargarse, {upFront, number} al inicio',
  'tools.summary.up-front': '{on} de {total} activadas · ~{upFront, number} tokens al inicio',
  'tools.summary.free': '{on} de {total} activadas',
  'tools.summary.hint':
    'Los tokens al inicio se gastan en cada hilo. Los demás, cuando el modelo busca las herramientas.',
  'tools.summary.outdated': 'Lista desactualizada: {on, number} de {total, number} activadas',
  'tools.outdated':
    'Los ajustes del servidor han cambiado y puede que ofrezca otras herramientas. Revísalo antes de cambiarlas todas a la vez.',
  'tools.outdated.off':
    'Los ajustes del servidor han cambiado y puede que ofrezca otras herramientas. Actívalo y revísalo para verlas.',
  'tools.outdated.check': 'Revisar de nuevo',
  'tools.from-config': 'Por ahora solo se conocen las herramientas que figuran en tu configuración.',
  'tools.matching': '{count, plural, one {# herramienta coincide} other {# herramientas coinciden}} con «{query}»',
  'tools.show-all': 'Ver todas',

  'tools.menu': 'Acciones para todas las herramientas',
  'tools.turn.all': 'Activar todas',
  'tools.turn.none': 'Desactivar todas',
  'tools.turn.read-only': 'Dejar solo las de solo lectura',
  'tools.turn.on': 'Activar',
  'tools.turn.off': 'Desactivar',
  'tools.select': 'Seleccionar {tool}',
  'tools.select-all': 'Seleccionar todas las filas',
  'tools.select-none': 'Quitar la selección',
  'tools.selected': '{count, plural, one {# herramienta seleccionada} other {# herramientas seleccionadas}}',
  'tools.split.title': '¿Qué herramientas de {server} solo leen?',
  'tools.split.why':
    'El servidor no lo dice, así que se deduce de sus nombres. Las marcadas siguen activas; las demás se desactivan.',
  'tools.split.reads': 'Parece que solo leen',
  'tools.split.changes': 'Pueden cambiar cosas',
  'tools.split.none': 'ninguna',
  'tools.split.save': 'Desactivar {count, plural, one {# herramienta} other {# herramientas}}',
  'tools.split.failed': 'Las herramientas no se desactivaron',
  'limit.adds': 'Añade {tokens, number} tokens a cada hilo',
  'tools.read-only': 'Solo lectura',
  'tools.list.deny': 'Activar las nuevas',
  'tools.list.deny.hint': 'Una lista de denegadas indica las desactivadas.',
  'tools.list.allow': 'No activar las nuevas',
  'tools.list.allow.hint': 'Una lista de permitidas indica las activadas.',
  'tools.seed': 'Limitar las nuevas',
  'tools.seed.hint': 'Cada una recibe su límite sugerido, una sola vez.',

  'tools.column.tool': 'Herramienta',
  'tools.column.hints': 'Según el servidor',
  'tools.column.tokens': 'Tokens',
  'tools.column.approval': 'Aprobación',
  'tools.column.limit': 'Límite de salida',
  'tools.tokens': 'Su definición ocupa cerca de {tokens, plural, one {# token} other {# tokens}}.',
  'tools.number': '{value, number}',

  'tools.hint.read-only': 'solo lee',
  'tools.hint.writes': 'escribe',
  'tools.hint.destructive': 'destructiva',
  'tools.hint.open-world': 'externa',
  'tools.hint.claim': 'Lo afirma el propio servidor, y nada lo verifica: {hints}',
  'tools.config-only': 'solo config.',
  'tools.not-offered': 'Está en tu configuración, pero el servidor no la ofrece',
  'tools.not-seen': 'Está en tu configuración; el servidor aún no dio su lista',
  'tools.left-config': 'Ya no está en tu configuración',
  'tools.hidden.bad-schema': 'Oculta al modelo: Codex no puede leer su esquema',
  'tools.hidden.app-only': 'Oculta al modelo: el servidor la marca como solo para apps',

  'tools.from.plugin': 'del plugin',
  'tools.from.system': 'del sistema',
  'tools.from.user': 'de usuario',
  'tools.from.profile': 'del perfil',
  'tools.from.project': 'del proyecto',
  'tools.from.managed': 'admin.',

  'approval.of-tool': 'Aprobación de {tool}',
  'approval.of-server': 'Aprobación por defecto',
  'approval.of-server.hint': 'La aprobación de las herramientas que no tienen una propia',
  'approval.inherited': 'La del servidor',
  'approval.own': 'Solo esta herramienta',
  'approval.auto': 'Auto',
  'approval.prompt': 'Preguntar',
  'approval.writes': 'Si escribe',
  'approval.approve': 'Ejecutar',
  'approval.auto.effect': 'Auto: {effect}',
  'approval.prompt.effect': 'Preg.: {effect}',
  'approval.writes.effect': 'Escr.: {effect}',
  'approval.hint.runs': 'Codex ejecuta esta herramienta sin preguntar.',
  'approval.hint.asks': 'Codex pregunta antes de ejecutar esta herramienta.',
  'approval.hint.refuses':
    'Codex rechaza esta herramienta: necesita aprobación y tu política de aprobación es «never».',

  'limit.field': 'Límite de salida de {tool}',
  'limit.options': 'Opciones de límite de {tool}',
  'limit.default': '{unit, select, bytes {Def. ({amount, number, ::K @##}B)} other {Def. ({amount, number, ::K @##})}}',
  'limit.default.model':
    'Sin límite propio, Codex usa el de tu modelo: {amount, number} {unit, select, bytes {bytes.} other {tokens.}}',
  'limit.default.global': 'Sin límite propio, Codex usa tu tool_output_token_limit: {amount, number} tokens.',
  'limit.default.script': 'Sin límite propio, Codex usa el de los scripts del modelo: {amount, number} tokens.',
  'limit.unbound': 'Sin efecto',
  'limit.unbound.fix': 'Sin efecto: forzar',
  'limit.unbound.fix.hint': 'Tu modelo ignora este límite. Haz clic para forzar los límites de este servidor.',
  'limit.unbound.count':
    '{count, plural, one {# límite no tiene efecto en tu modelo hasta que lo fuerces} other {# límites no tienen efecto en tu modelo hasta que los fuerces}}.',
  'limit.unbound.plugin':
    'Aquí los límites no tienen efecto: tu modelo llama a las herramientas desde scripts, y el servidor de un plugin no puede evitarlo.',
  'limit.enforce': 'Forzar',
  'limit.enforce.cost':
    'Las definiciones se envían entonces al inicio: unos {after, number} tokens en cada hilo, en vez de {before, number}.',
  'limit.enforce.free': 'Con tu modelo, eso no consume tokens.',
  'limit.enforce.uncounted':
    'Las definiciones se envían entonces al inicio. Revisa el servidor para ver cuánto consumen.',
  'limit.enforce.choice': 'Forzar los límites de este servidor',
  'limit.enforce.why':
    'Tu modelo llama a las herramientas desde scripts, que ignoran los límites. Esto deja al servidor fuera de ellos.',
  'limit.enforce.why-anyway':
    'Tu modelo respeta los límites sin esto, pero no uno que llame a las herramientas desde scripts.',
  'limit.enforce.already': 'Los límites de este servidor están forzados.',
  'limit.enforce.needless': 'Tu modelo ya respeta los límites.',
  'limit.unused':
    'Ya no quedan límites, pero omit_tools_from aún deja a este servidor fuera de los scripts del modelo.',
  'limit.unused.cost': 'Sus definiciones ocupan unos {upFront, number} tokens en cada hilo.',
  'limit.unused.remove': 'Dejar de forzar',

  'limit.dialog': 'Limitar la salida de {tool}',
  'limit.dialog.field': 'Límite en tokens',
  'limit.dialog.allowance':
    'Codex admite un 20 % más: con {limit, number}, recorta el centro de un resultado que supere {tokens, number} tokens, o {bytes, number} bytes.',
  'limit.dialog.suggested': 'Usar el sugerido: {limit, number}',
  'limit.dialog.unchanged': 'No cambiaría nada.',
  'limit.dialog.save': 'Guardar',
  'limit.dialog.remove': 'Quitar límite',
  'limit.dialog.failed': 'No se guardó el límite',

  'suggest.open': 'Sugerir límites',
  'suggest.title': 'Límites sugeridos para {server}',
  'suggest.why': 'La salida estructurada recibe más espacio, y la que no sirve si se recorta queda sin límite.',
  'suggest.list': 'Límites por herramienta',
  'suggest.keeps': 'sigue en {limit, number}',
  'suggest.no-limit': 'sin límite',
  'suggest.nothing': 'No hay nada que añadir: cada herramienta tiene un límite o está mejor sin él.',
  'suggest.save': 'Poner {count, plural, one {# límite} other {# límites}}',
  'suggest.failed': 'No se guardaron los límites',

  'history.hindered': 'Revertido, pero sin efecto',

  'help.servers': 'Servidores',
  'help.servers.text':
    'Un programa o una dirección que da herramientas a Codex. Si uno falla, Codex continúa, salvo que sea `required`. Patchbay revisa su propia copia de cada uno, iniciada como lo haría Codex.',
  'help.switches': 'Activación',
  'help.switches.text':
    'Un servidor desactivado conserva sus ajustes y no se inicia. Una herramienta desactivada se oculta al modelo. Con una lista de permitidas, las herramientas que un servidor añada después quedan desactivadas.',
  'help.limits': 'Límites',
  'help.limits.text':
    'Cuántos tokens de un resultado llegan al modelo. Codex admite un 20 % más y luego recorta el centro. Su modelo por defecto ignora un límite hasta que se fuerza con `omit_tools_from`, lo que envía las definiciones del servidor en cada hilo.',
  'help.approvals': 'Aprobación',
  'help.approvals.text':
    'Si Codex ejecuta una herramienta, pregunta antes o la rechaza. «Auto» pregunta salvo que las indicaciones digan que es inofensiva; «Si escribe», salvo que digan que solo lee. Las indicaciones son lo que afirma el propio servidor.',
  'help.support': 'Fallos',
  'help.support.text':
    'Para informar de un error, copia las versiones, un resumen de tu configuración y el final del registro de Patchbay. Los secretos se ocultan y no se envía nada.',
  'help.layers': 'Capas',
  'help.layers.text':
    'Codex combina varios archivos, y el posterior prevalece: sistema, usuario, perfil, proyecto confiable, administrada. Un valor que no viene del archivo de su servidor se marca con su capa.',
};
