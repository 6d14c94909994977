export const launcherProblems = {
  'share-windows':
    'En Windows no se pueden compartir servidores. El lanzador necesita un shell POSIX, como en Linux, macOS y WSL.',
  'share-not-local': '{server} no se puede compartir, porque Codex no lo inicia en este equipo.',
  'share-not-user': '{server} no se puede compartir, porque no está definido en tu configuración de usuario.',
  'share-overridden':
    '{server} no se puede compartir, porque {file} también define su command o sus args. Combinados con los del lanzador, no iniciarían nada.',
  'share-allowlist':
    '{server} no se puede compartir, porque la lista de permitidos de {file} indica su comando. Codex bloquearía el lanzador.',
  'share-variable':
    '{server} no se puede compartir, porque el shell del lanzador descartaría o cambiaría su variable {variable}.',
  'share-equals': '{server} no se puede compartir, porque el lanzador tomaría el «=» de su comando por una variable.',
  'share-own-cwd': '{server} tiene su propio cwd, que decide dónde se ejecuta. Cambia o quita ese ajuste.',
  'share-edit-elsewhere':
    '{server} está compartido, así que su command y sus args solo se pueden cambiar en tu configuración de usuario.',
  'share-ended': '{server} ya no está compartido, porque solo tu configuración de usuario puede compartir un servidor.',
  'share-elsewhere':
    '{server} se compartió desde otra carpeta de Patchbay, así que aquí Codex lo inicia directamente. Deja de compartirlo y vuelve a compartirlo para usar esta.',
  'share-consequences':
    'Cada Codex que usa {server} ve el mismo estado, como un navegador abierto. Los hilos conectados lo pierden cuando Patchbay se cierra.',
  'share-not-served':
    'Patchbay no está en ejecución, así que Codex inicia sus propias copias. Abre la app o ejecuta «patchbay serve».',
  'share-no-copy': 'No hay ninguna copia compartida de {server} en ejecución.',
  'share-nothing-unused': 'No consta que {server} tenga herramientas sin uso.',
  'sharing-needs-program': 'Para compartir hace falta el programa {program}, que este sistema no tiene.',
  'sharing-failed': 'No se pueden compartir servidores, así que Codex inicia sus propias copias: {detail}',
  'shared-restart-asked': 'Reiniciado a petición',
  'shared-handshake-changed': 'Rechazó la negociación que antes había aceptado',
  'share-relative':
    '{server} no puede ejecutarse en tu carpeta personal, porque «{path}», en su línea de comandos, es relativa al proyecto. Usa una ruta absoluta o dale al servidor su propio cwd.',
  'share-broken-by-override':
    '{server} no se inicia donde se aplica {file}. Está compartido, y command o args de ese archivo se mezclan con los del lanzador. Deja de compartirlo.',
  'share-broken-by-allowlist':
    'Codex bloquea {server} porque está compartido: la lista de permitidos de {file} admite su propio comando, pero no el lanzador. Deja de compartirlo.',
  'shared-stuck': 'Dejó de responder tras una llamada que nunca terminó',
};

export const launcher = {
  'change.share-on': 'Se compartió {server}',
  'change.share-off': 'Se dejó de compartir {server}',
  'change.share-none': 'Se dejaron de compartir todos los servidores',
  'change.share-pin': 'Todos los proyectos usarán una sola copia de {server}',
  'change.share-unpin': 'Cada proyecto usará su propia copia de {server}',
  'change.unused-off':
    '{count, plural, one {Se desactivó # herramienta} other {Se desactivaron # herramientas}} sin uso de {server}',

  'launcher.error.crashed':
    'El servidor terminó durante esta solicitud ({reason}). La solicitud no se repitió, y puede haber tenido efecto o no. Patchbay reinicia el servidor para la siguiente.',
  'launcher.error.restart-failed':
    'El servidor terminó, y Patchbay no pudo reiniciarlo ({reason}). Esta solicitud no se envió.',

  'launcher.switch': 'Mantener listo y compartir',
  'launcher.about':
    'Patchbay mantiene este servidor en ejecución y lo reinicia si se cae. Cada Codex se conecta a él en vez de iniciar el suyo.',
  'launcher.saves': 'Esto ahorra a cada hilo nuevo los {seconds, number, ::.#} s que tarda en iniciarse.',
  'launcher.caveat.state': 'Todos sus clientes ven el mismo estado, como un navegador abierto.',
  'launcher.caveat.quit':
    'Los hilos conectados pierden el servidor cuando Patchbay se cierra. Los del daemon de Codex lo recuperan solos. Sin Patchbay, un Codex nuevo inicia su propia copia.',
  'launcher.pin': 'Una copia para todos los proyectos',
  'launcher.pin.about': 'Se ejecuta en tu carpeta personal. Si no, cada carpeta de proyecto tiene su propia copia.',
  'launcher.pin.own': 'Su ajuste cwd decide dónde se ejecuta.',
  'launcher.login': 'Abrir Patchbay al iniciar el equipo',
  'launcher.login.about': 'Así, los servidores compartidos están listos antes de que se inicie el primer Codex.',
  'launcher.offer': 'Inicio lento. Mantener listo…',
  'launcher.restart': 'Reiniciar copias',
  'launcher.quit':
    '{clients, plural, one {# conexión de Codex usa} other {# conexiones de Codex usan}} un servidor compartido. ¿Salir igualmente?',
  'launcher.quit.detail':
    'Los hilos abiertos pierden esos servidores y su estado. Los del daemon de Codex inician entonces sus propias copias; cualquier otro Codex debe reiniciarse.',
  'launcher.quit.stay': 'No salir',
  'launcher.quit.go': 'Salir',
  'launcher.unavailable': 'No se puede compartir',
  'launcher.copies': 'Copias',
  'launcher.no-copies': 'No hay ninguna en ejecución. El próximo hilo de Codex iniciará una.',
  'launcher.state.starting': 'Iniciando',
  'launcher.state.ready': 'Lista',
  'launcher.state.restarting': 'Reiniciando',
  'launcher.state.failed': 'Se cae sin parar',
  'launcher.clients': '{clients, plural, =0 {sin clientes} one {# cliente} other {# clientes}}',
  'launcher.memory': '{megabytes, number} MB',
  'launcher.restarts': '{restarts, plural, =0 {sin reinicios} one {# reinicio} other {# reinicios}}',
  'launcher.usage': 'Llamadas',
  'launcher.usage.since': 'Desde el {since, date, medium}. Solo se guardan recuentos, nunca argumentos ni resultados.',
  'launcher.no-calls': 'Aún no se ha contado ninguna llamada.',
  'launcher.column.tool': 'Herramienta',
  'launcher.column.calls': 'Llamadas',
  'launcher.column.errors': 'Errores',
  'launcher.column.time': 'Media / máx. ms',
  'launcher.column.size': 'Media / máx. tokens',
  'launcher.column.limit': 'Límite',
  'launcher.count': '{count, number}',
  'launcher.mean-and-most': '{mean, number} / {most, number}',
  'launcher.over-limit': 'más de {count, number}',
  'launcher.unused': 'Nunca llamadas: {tools}',
  'launcher.unused-off': 'Desactivar {count, plural, one {# sin uso} other {# sin uso}}',
  'remedy.unshare': 'Dejar de compartirlo',
};
