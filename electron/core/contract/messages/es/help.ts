export const help = {
  'help.group.servers': 'Servidores',
  'help.overview': 'Resumen',
  'help.overview.text':
    'Un servidor es un programa o una dirección que da herramientas a Codex. El resumen muestra primero lo que requiere tu atención y después lo que vale la pena hacer, cada cosa con su botón. Puedes descartar los consejos que no quieras.',
  'help.add': 'Añadir',
  'help.add.text':
    'Pulsa «Añadir» y pega lo que muestren las instrucciones del servidor: un comando, una dirección, JSON o TOML. Patchbay pide lo que falte y prueba el servidor antes de guardarlo. El mismo diálogo toma servidores de tus otras apps y del registro de MCP.',
  'help.check': 'Revisión',
  'help.check.text':
    '«Revisar todo» inicia cada servidor como lo haría Codex y dice si Codex se iniciará. Codex continúa sin un servidor que falla, salvo que sea obligatorio. Un servidor que falla muestra la causa y el siguiente paso, y su log tiene todo lo que imprimió.',
  'help.doctor': 'Doctor',
  'help.doctor.text':
    'Un solo error en `config.toml` detiene todo Codex. Doctor encuentra cada uno, muestra la corrección antes de guardarla y puede recuperar la última versión que funcionó. Se abre desde el resumen.',
  'help.start': 'Inicio rápido',
  'help.start.text':
    'Un Codex nuevo espera a todos los servidores. Uno que se inicia al instante le da sus herramientas de inmediato y solo se ejecuta desde la primera llamada. Uno compartido mantiene un proceso para todos los hilos, que ven el mismo estado. Elige en los ajustes del servidor.',

  'help.group.tools': 'Herramientas',
  'help.switches': 'Interruptores',
  'help.switches.text':
    'Un servidor desactivado conserva sus ajustes y no se inicia. Una herramienta desactivada se oculta al modelo. El menú sobre las herramientas decide si las que el servidor añada después se activan o no.',
  'help.approvals': 'Aprobación',
  'help.approvals.text':
    'Si Codex te pregunta antes de ejecutar una herramienta. «Auto» pregunta salvo que el servidor diga que es inofensiva, y «Antes de escribir», salvo que diga que solo lee. Nada verifica lo que dice un servidor: ante la duda, elige «Preguntar siempre».',
  'help.limits': 'Límites',
  'help.limits.text':
    'Cuántos tokens de un resultado llegan al modelo. Codex admite un 20 % más y luego recorta el centro. En su modelo por defecto un límite no tiene efecto hasta que lo haces funcionar, lo que añade tokens a cada hilo. Patchbay muestra antes cuántos.',
  'help.test': 'Pruebas',
  'help.test.text':
    '«Probar» llama a una herramienta con tus datos y muestra el resultado y lo que recibiría el modelo. La llamada es real y puede cambiar cosas. Los recursos, prompts e instrucciones del servidor están en «Ofrece».',
  'help.activity': 'Actividad',
  'help.activity.text':
    'Qué herramientas llamó Codex, cuántas veces fallaron y cuánto ocuparon sus resultados, según los registros de Codex en este equipo. Su pestaña Contexto muestra cuántos tokens ocupan las descripciones de cada servidor.',

  'help.group.safety': 'Seguridad',
  'help.reach': 'Seguridad',
  'help.reach.text':
    'Un servidor en este equipo puede hacer todo lo que tú puedes. La página Seguridad muestra, de cada uno, qué se ejecuta sin preguntar, a qué archivos y hosts llega y su versión.',
  'help.sandbox': 'Sandbox',
  'help.sandbox.text':
    'El sandbox de Codex cierra tu carpeta personal a un servidor, salvo las carpetas que abras, y puede cortar o limitar su red. Los archivos fuera de ella se pueden seguir leyendo. Patchbay prueba el servidor en el sandbox antes de guardar, y avisa donde no puede funcionar.',
  'help.updates': 'Versiones',
  'help.updates.text':
    'Fija la versión de un servidor para que no cambie sin que lo notes. Puedes buscar una más nueva y probarla para ver qué cambiaría antes de aceptarla. Patchbay también avisa cuando cambian las herramientas de un servidor.',
  'help.keys': 'Claves',
  'help.keys.text':
    'Guarda las claves de un servidor en tu llavero o en el archivo `.env` de Codex, no en la configuración. Seguridad las muestra todas, y permite moverlas o reemplazarlas. Codex solo lee ese archivo al iniciar su proceso de fondo: tras un cambio, cierra Codex y ejecuta `codex app-server daemon restart`.',
  'help.sign-in': 'Sesiones',
  'help.sign-in.text':
    'Un servidor remoto puede pedirte iniciar sesión en el navegador. Una sesión sirve para Patchbay y para cualquier Codex de este equipo. Si el servicio te da un token de acceso, introdúcelo.',

  'help.group.changes': 'Tus cambios',
  'help.history': 'Historial',
  'help.history.text':
    'Patchbay edita el propio `config.toml` de Codex, y solo las líneas necesarias. La franja bajo la cabecera dice qué se guardó y si hay que reiniciar Codex. El historial muestra cada cambio con su diff y puede deshacerlo.',
  'help.projects': 'Proyectos',
  'help.projects.text':
    'Un cambio se aplica a todos los proyectos o al que elijas en la cabecera. La configuración de un proyecto prevalece sobre la tuya cuando confías en él, y la de tu administrador, sobre ambas. Proyectos muestra cada interruptor en cada proyecto, y puede compartir los tuyos con el equipo.',
  'help.sets': 'Conjuntos',
  'help.sets.text':
    'Un conjunto guarda con un nombre los interruptores de tus servidores y herramientas, para recuperarlos con un clic. Escrito como perfil, solo se aplica a un Codex iniciado con `codex -p NOMBRE`.',
  'help.elsewhere': 'Bandeja y terminal',
  'help.elsewhere.text':
    'El icono de la bandeja activa y desactiva servidores, y una notificación avisa cuando uno falla. El comando `patchbay` hace lo mismo en una terminal: empieza por `patchbay --help`. Exportar escribe tus servidores para otra app o un colega.',

  'help.group.shortcuts': 'Atajos',
  'help.shortcuts.text':
    'La búsqueda encuentra servidores, herramientas y comandos por cualquiera de sus palabras. Entre las herramientas de un servidor, las flechas arriba y abajo cambian de fila y Tab recorre una fila.',
  'help.support.text':
    '¿Un fallo? Copia en tu informe las versiones, un resumen de tu configuración y el final del registro de Patchbay. Los secretos se ocultan y no se envía nada.',
};
