export const sharing = {
  'change.share-on': 'Se compartió {server}',
  'change.share-off': 'Se dejó de compartir {server}',
  'change.share-none': 'Se dejaron de compartir todos los servidores',
  'change.share-pin': 'Todos los proyectos usarán una sola copia de {server}',
  'change.share-unpin': 'Cada proyecto usará su propia copia de {server}',
  'change.unused-off':
    '{count, plural, one {Se desactivó # herramienta} other {Se desactivaron # herramientas}} sin uso de {server}',

  'sharing.error.crashed':
    'El servidor terminó durante esta solicitud ({reason}). La solicitud no se repitió, y puede haber tenido efecto o no. Patchbay reinicia el servidor para la siguiente.',
  'sharing.error.restart-failed':
    'El servidor terminó, y Patchbay no pudo reiniciarlo ({reason}). Esta solicitud no se envió.',

  'sharing.switch': 'Mantener listo y compartir',
  'sharing.about':
    'Patchbay mantiene este servidor en ejecución y lo reinicia si se cae. Cada Codex se conecta a él en vez de iniciar el suyo.',
  'sharing.saves': 'Esto ahorra a cada hilo nuevo los {seconds, number, ::.#} s que tarda en iniciarse.',
  'sharing.caveat.state': 'Todos sus clientes ven el mismo estado, como un navegador abierto.',
  'sharing.caveat.quit':
    'Los hilos conectados pierden el servidor cuando Patchbay se cierra. Los del daemon de Codex lo recuperan solos. Sin Patchbay, un Codex nuevo inicia su propia copia.',
  'sharing.pin': 'Una copia para todos los proyectos',
  'sharing.pin.about': 'Se ejecuta en tu carpeta personal. Si no, cada carpeta de proyecto tiene su propia copia.',
  'sharing.pin.own': 'Su ajuste cwd decide dónde se ejecuta.',
  'sharing.login': 'Abrir Patchbay al iniciar el equipo',
  'sharing.login.about': 'Así, los servidores compartidos están listos antes de que se inicie el primer Codex.',
  'sharing.offer': 'Inicio lento. Mantener listo…',
  'sharing.restart': 'Reiniciar copias',
  'sharing.quit':
    '{clients, plural, one {# conexión de Codex usa} other {# conexiones de Codex usan}} un servidor compartido. ¿Salir igualmente?',
  'sharing.quit.detail':
    'Los hilos abiertos pierden esos servidores y su estado. Los del daemon de Codex inician entonces sus propias copias; cualquier otro Codex debe reiniciarse.',
  'sharing.quit.stay': 'No salir',
  'sharing.quit.go': 'Salir',
  'sharing.unavailable': 'No se puede compartir',
  'sharing.copies': 'Copias',
  'sharing.no-copies': 'No hay ninguna en ejecución. El próximo hilo de Codex iniciará una.',
  'sharing.state.starting': 'Iniciando',
  'sharing.state.ready': 'Lista',
  'sharing.state.restarting': 'Reiniciando',
  'sharing.state.failed': 'Se cae sin parar',
  'sharing.clients': '{clients, plural, =0 {sin clientes} one {# cliente} other {# clientes}}',
  'sharing.memory': '{megabytes, number} MB',
  'sharing.restarts': '{restarts, plural, =0 {sin reinicios} one {# reinicio} other {# reinicios}}',
  'sharing.usage': 'Llamadas',
  'sharing.usage.since': 'Desde el {since, date, medium}. Solo se guardan recuentos, nunca argumentos ni resultados.',
  'sharing.no-calls': 'Aún no se ha contado ninguna llamada.',
  'sharing.column.tool': 'Herramienta',
  'sharing.column.calls': 'Llamadas',
  'sharing.column.errors': 'Errores',
  'sharing.column.time': 'Media / máx. ms',
  'sharing.column.size': 'Media / máx. tokens',
  'sharing.column.limit': 'Límite',
  'sharing.count': '{count, number}',
  'sharing.mean-and-most': '{mean, number} / {most, number}',
  'sharing.over-limit': 'más de {count, number}',
  'sharing.unused': 'Nunca llamadas: {tools}',
  'sharing.unused-off': 'Desactivar {count, plural, one {# sin uso} other {# sin uso}}',
};
