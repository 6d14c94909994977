export const launcherProblems = {
  'share-windows':
    'En Windows los servidores solo se inician como siempre. El inicio instantáneo y el compartido funcionan en Linux, macOS y WSL.',
  'share-not-local': '{server} no puede iniciarse a través de Patchbay, porque no se ejecuta en este equipo.',
  'share-not-user':
    '{server} no puede iniciarse a través de Patchbay, porque no está definido en tu configuración de usuario.',
  'share-overridden':
    '{server} no puede iniciarse a través de Patchbay, porque {file} también define su comando o sus argumentos. Quítalos primero de allí.',
  'share-allowlist':
    '{server} no puede iniciarse a través de Patchbay, porque tu administrador solo permite su propio comando, en {file}.',
  'share-variable':
    '{server} no puede iniciarse a través de Patchbay, porque su variable {variable} se perdería o cambiaría por el camino.',
  'share-equals': '{server} no puede iniciarse a través de Patchbay, porque su comando contiene un «=».',
  'share-own-cwd':
    '{server} tiene su propia carpeta de trabajo (cwd), que decide dónde se ejecuta. Cambia o quita ese ajuste.',
  'share-edit-elsewhere':
    '{server} se inicia a través de Patchbay, así que su comando y sus argumentos solo se pueden cambiar en tu configuración de usuario.',
  'share-ended':
    '{server} ahora se inicia como siempre, porque solo un servidor de tu configuración de usuario puede iniciarse a través de Patchbay.',
  'share-elsewhere':
    '{server} se configuró desde otra carpeta de Patchbay. Para usar esta, haz que se inicie como siempre y vuelve a elegir.',
  'share-consequences': 'Cada Codex que usa {server} ve el mismo estado, como un navegador abierto.',
  'share-not-served':
    'El proceso en segundo plano de Patchbay no está en ejecución. Lo iniciará el próximo hilo de Codex.',
  'share-no-copy': 'Patchbay no ejecuta ningún proceso de {server} para Codex.',
  'share-nothing-unused': 'No consta que {server} tenga herramientas sin uso.',
  'sharing-needs-program':
    'El inicio instantáneo y el compartido necesitan el programa {program}. Instálalo y vuelve a intentarlo.',
  'sharing-failed': 'Patchbay no pudo preparar el inicio instantáneo y el compartido: {detail}',
  'shared-restart-asked': 'Reiniciado a petición',
  'shared-handshake-changed': 'Rechazó la conexión que antes había aceptado',
  'share-relative':
    '{server} no puede ejecutarse en tu carpeta personal, porque «{path}», en su línea de comandos, es relativa al proyecto. Usa una ruta absoluta o dale al servidor su propia carpeta de trabajo.',
  'share-broken-by-override':
    '{server} no se inicia donde se aplica {file}, porque ese archivo cambia el comando que lo inicia a través de Patchbay. Haz que se inicie como siempre.',
  'share-broken-by-allowlist':
    'Codex bloquea {server}: en {file}, tu administrador permite su propio comando, pero no el inicio a través de Patchbay. Haz que se inicie como siempre.',
  'shared-stuck': 'No respondió durante más tiempo del que puede durar una llamada',
};

export const launcher = {
  'change.instant-on': '{server} se iniciará al instante',
  'change.instant-some':
    '{count, plural, one {# servidor se inicia} other {# servidores se inician}} ahora al instante',
  'change.instant-all': 'Todos los servidores se iniciarán al instante',
  'change.instant-none': 'Se desactivó el inicio instantáneo de todos los servidores',
  'change.usual': '{server} se iniciará como siempre',
  'change.usual-all': 'Todos los servidores se iniciarán como siempre',
  'change.share-on': 'Se compartió {server}',
  'change.share-off': 'Se dejó de compartir {server}',
  'change.share-none': 'Se dejaron de compartir todos los servidores',
  'change.share-pin': 'Todos los proyectos usarán un solo proceso de {server}',
  'change.share-unpin': 'Cada proyecto usará su propio proceso de {server}',
  'change.unused-off':
    '{count, plural, one {Se desactivó # herramienta} other {Se desactivaron # herramientas}} sin uso de {server}',

  'launcher.error.start-failed': 'El servidor no se inició ({reason}). Esta solicitud no se envió.',
  'launcher.error.interrupted':
    'El proceso en segundo plano de Patchbay terminó durante esta solicitud, y el servidor con él. La solicitud no se repitió, y puede haber tenido efecto o no. La siguiente irá a un proceso nuevo.',
  'launcher.error.nobody-asked':
    'Ningún usuario respondió: el hilo al que va esta pregunta se desconoce o ha terminado. Un servidor que hace preguntas debería iniciarse al instante, no compartido.',
  'launcher.error.crashed':
    'El servidor terminó durante esta solicitud ({reason}). La solicitud no se repitió, y puede haber tenido efecto o no. Patchbay reinicia el servidor para la siguiente.',
  'launcher.error.restart-failed':
    'El servidor terminó, y Patchbay no pudo reiniciarlo ({reason}). Esta solicitud no se envió.',

  'launcher.saves': 'Esto ahorra a cada Codex nuevo los {seconds, number, ::.#} s que tarda en iniciarse.',
  'launcher.how': 'Cómo se inicia',
  'launcher.usual': 'Como siempre',
  'launcher.usual.about':
    'Cada Codex nuevo lo inicia y espera, aunque nunca se use. Los hilos posteriores de ese Codex ya son rápidos, salvo que el servidor sea obligatorio.',
  'launcher.instant': 'Al instante',
  'launcher.instant.about':
    'Codex recibe sus herramientas de inmediato, en cualquier carpeta. El proceso propio de cada hilo se inicia en la primera llamada, y de nuevo si se cae.',
  'launcher.instant.required': 'Es obligatorio, así que cada hilo sigue esperando a que se inicie de verdad.',
  'launcher.shared': 'Compartido',
  'launcher.shared.about':
    'Un solo proceso sigue en ejecución para todos los hilos de una carpeta. Todos ven el mismo estado, como un navegador abierto.',
  'launcher.recommended': 'recomendado',
  'launcher.asks':
    '{server} hizo una pregunta, y Patchbay no pudo saber para qué hilo era. Con el inicio instantáneo, cada pregunta llega a su hilo.',
  'launcher.asks.title': 'Una pregunta quedó sin respuesta',
  'launcher.make-instant': 'Iniciarlo al instante',
  'launcher.notification.failed': '{server} no se inició cuando un hilo lo necesitaba',
  'launcher.notification.broken': '{server} no puede iniciarse a través de Patchbay',
  'launcher.notification.click': 'Haz clic para que se inicie como siempre.',
  'launcher.state.silent': 'No responde',
  'launcher.pin': 'Un proceso para todos los proyectos',
  'launcher.pin.about': 'Se ejecuta en tu carpeta personal. Si no, cada carpeta de proyecto tiene su propio proceso.',
  'launcher.pin.own': 'Su ajuste «Carpeta de trabajo» decide dónde se ejecuta.',
  'launcher.login': 'Abrir Patchbay al iniciar el equipo',
  'launcher.login.about': 'Así, los servidores compartidos están listos antes de que se inicie el primer Codex.',
  'launcher.restart': 'Reiniciar procesos',
  'launcher.unavailable': 'Solo puede iniciarse como siempre',
  'launcher.copies': 'Procesos',
  'launcher.no-copies':
    'No hay ninguno en ejecución. {clients, plural, =0 {Un hilo iniciará uno cuando lo necesite.} one {# hilo tiene sus herramientas sin él.} other {# hilos tienen sus herramientas sin él.}}',
  'launcher.state.starting': 'Iniciando',
  'launcher.state.ready': 'Listo',
  'launcher.state.restarting': 'Reiniciando',
  'launcher.state.failed': 'Se cae sin parar',
  'launcher.clients': '{clients, plural, =0 {sin hilos} one {# hilo} other {# hilos}}',
  'launcher.memory': '{megabytes, number} MB',
  'launcher.restarts': '{restarts, plural, =0 {sin reinicios} one {# reinicio} other {# reinicios}}',
  'remedy.unshare': 'Iniciarlo como siempre',
};
