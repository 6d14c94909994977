const REASON = `{reason, select,
  permissions {El proveedor no concede los permisos solicitados. Comprueba «Permisos» en los ajustes del servidor.}
  client {El proveedor no acepta esta aplicación. Comprueba «ID de cliente» y «Secreto de cliente» en los ajustes del servidor.}
  callback {El proveedor no permite la dirección de retorno. Añádela a la aplicación que registraste allí.}
  resource {El proveedor no conoce este servidor. Comprueba «Dirección» y «Recurso de la sesión» en sus ajustes.}
  request {El proveedor no acepta la forma en que Codex inicia sesión. Mira si el servicio ofrece un token de acceso.}
  down {El proveedor tiene un fallo propio. Inténtalo más tarde.}
  unreachable {No se puede contactar con el proveedor. Comprueba tu conexión y la dirección del servidor.}
  keychain {Codex no pudo usar el llavero. Desbloquéalo y vuelve a intentarlo.}
  other {Codex informa: {reason}}}`;

export const signInProblems = {
  'keychain-locked': 'El llavero está bloqueado o denegó el acceso',
  'keychain-missing': 'No hay ningún llavero disponible',
  'sign-in-damaged': 'La sesión guardada está dañada',
  'sign-in-file-damaged': 'No se pueden leer las sesiones de {file}',
  'sign-in-expired': 'La sesión expiró',
  'sign-in-refused': 'El proveedor se negó a renovar la sesión',
  'sign-in-rejected': 'Rechazó la sesión guardada',
  'refresh-failed': 'No se pudo renovar la sesión',
  'sign-in-busy': 'Otro programa lleva un minuto usando esta sesión. Vuelve a intentarlo.',

  'sign-in-needs-codex': 'Codex es quien inicia y renueva las sesiones, y no se encontró. Instálalo o indica su ruta.',
  'sign-in-not-used':
    '{server} no necesita iniciar sesión: se ejecuta en este equipo, o usa un token de acceso o un encabezado.',
  'sign-ins-disabled':
    'Codex está configurado para no guardar sesiones. En Ajustes, cambia «Dónde se guardan las sesiones» (mcp_oauth_credentials_store).',
  'sign-in-needs-keychain':
    '{reason}, así que no se inició sesión. {canUseFile, select, true {Haz que el llavero esté disponible y vuelve a intentarlo, o deja que Codex guarde los tokens sin cifrar en {file}.} other {Codex está configurado para guardar los tokens solo ahí.}}',
  'sign-in-secret-exposed':
    'Habría que pasar a Codex un secreto de {server} en su línea de comandos, donde otros usuarios pueden leerlo. Mueve el servidor a tu configuración de usuario, o inicia sesión con el propio Codex.',
  'sign-in-no-oauth':
    'El servidor no ofrece inicio de sesión. Si sus instrucciones mencionan un token de acceso, introdúcelo.',
  'sign-in-no-provider': REASON,
  'sign-in-no-registration':
    'El proveedor exige registrar antes una aplicación. Hazlo e introduce su «ID de cliente» (oauth.client_id) en los ajustes de este servidor.',
  'sign-in-port-taken': 'Otro programa está usando el puerto de retorno {port, number, ::group-off}.',
  'sign-in-link-unsafe': 'La página de inicio de sesión del proveedor no es una dirección http ni https.',
  'sign-in-denied': 'Se denegó el acceso en la página del proveedor. Vuelve a intentarlo y permítelo.',
  'sign-in-bad-callback':
    'Codex no aceptó la respuesta del proveedor. Vuelve a intentarlo; si introdujiste un ID o un secreto de cliente, compruébalos.',
  'sign-in-timeout': 'El navegador no respondió en {seconds, number} s.',
  'sign-in-cancelled': 'Se canceló el inicio de sesión.',
  'sign-in-codex-fault':
    'Codex {version} no aceptó la respuesta del proveedor. Un fallo de esa versión rechaza respuestas válidas: actualiza a Codex {since} o posterior.',
  'sign-in-failed': REASON,
  'sign-in-not-started': 'No hay ningún inicio de sesión en curso en {server}.',
  'callback-foreign': 'Esa no es la dirección en la que acaba este intento, que empieza con {callback}',
  'callback-stale': 'Esa dirección es de otro intento. Usa el enlace más reciente.',
  'browser-failed': 'No se pudo abrir un navegador. Abre tú el enlace.',

  'sign-out-failed': `Codex no pudo cerrar sesión. ${REASON}`,
  'sign-in-not-in-file': '{server} no tiene ninguna sesión en el archivo sin cifrar de Codex.',
  'sign-in-stays-in-file':
    'Codex está configurado para guardar las sesiones en el archivo sin cifrar. En Ajustes, restablece primero «Dónde se guardan las sesiones» (mcp_oauth_credentials_store).',
  'sign-in-encrypted': 'Solo Codex escribe en su archivo cifrado. Vuelve a iniciar sesión en {server}.',
  'sign-in-not-moved': 'Codex no aceptó la sesión desde el llavero, así que se queda en el archivo.',
  'sign-in-not-carried': '{reason}, así que la sesión no se trasladó. Vuelve a iniciar sesión en {server}.',
  'sign-in-scope': 'Necesita una sesión con estos permisos: {scopes}',
};

export const signIn = {
  'advice.refresh-failed': REASON,
  'sign-in.status.signed-in': 'Sesión iniciada',
  'sign-in.status.refreshable': 'Sesión iniciada; el token expirado se renueva en el próximo uso',
  'sign-in.status.refused': 'El proveedor se negó a renovar la sesión',
  'sign-in.status.expired': 'La sesión expiró',
  'sign-in.status.signed-out': 'Sin sesión',
  'sign-in.status.unasked': 'No ha pedido iniciar sesión',
  'sign-in.status.encrypted': 'Codex guarda las sesiones en su archivo cifrado',
  'sign-in.status.header': 'Accede mediante un encabezado',
  'sign-in.status.not-applicable': 'No necesita iniciar sesión',
  'sign-in.bearer.set': 'Token de acceso de {variable}',
  'sign-in.bearer.unset': 'Falta el token de acceso: {variable} no está definida',
  'sign-in.bearer.empty': 'Falta el token de acceso: {variable} está vacía',
  'sign-in.scopes': 'Permisos: {scopes}',
  'sign-in.expires': 'Token válido hasta el {at, date, ::MMMdjmm}',
  'sign-in.store.keychain': 'En el llavero',
  'sign-in.store.file': 'En el archivo sin cifrar de Codex',
  'sign-in.store.encrypted': 'En el archivo cifrado de Codex',

  'sign-in.done.sign-in': 'Se inició sesión en {server}, para cualquier Codex de este equipo.',
  'sign-in.done.sign-out': 'Se cerró la sesión de {server}. No se avisó al proveedor.',
  'sign-in.done.move': 'Se movió la sesión de {server} al llavero.',
  'sign-in.after-sign-out.reloaded':
    'Se recargó el Codex en ejecución. Uno que se ejecute aparte, como en un IDE o con un perfil, puede usar el servidor hasta que lo reinicies.',
  'sign-in.after-sign-out.no-daemon': 'Un Codex que ya esté abierto puede usar el servidor hasta que lo reinicies.',
  'sign-in.after-sign-out.reload-failed':
    'No se pudo recargar el Codex en ejecución, y puede usar el servidor hasta que lo reinicies.',
  'sign-in.delivery.reloaded': 'Codex se recargó.',
  'sign-in.delivery.no-daemon': 'Reinicia Codex si ya está abierto.',
  'sign-in.delivery.reload-failed': 'No se pudo recargar Codex: reinícialo.',

  'sign-in.label': 'Sesión',
  'sign-in.sign-in': 'Iniciar sesión',
  'sign-in.sign-in-again': 'Nueva sesión',
  'sign-in.sign-out': 'Cerrar sesión',
  'sign-in.move': 'Mover al llavero',
  'sign-in.look': 'Buscar una guardada',
  'sign-in.retry': 'Reintentar',
  'sign-in.title': 'Iniciar sesión en {server}',
  'sign-in.preparing': 'Contactando al proveedor…',
  'sign-in.waiting': 'Esperando a que termines en el navegador…',
  'sign-in.link': 'Enlace para iniciar sesión',
  'sign-in.copy': 'Copiar',
  'sign-in.copied': 'Copiado',
  'sign-in.open-browser': 'Abrir navegador',
  'sign-in.elsewhere': '¿El navegador está en otro equipo?',
  'sign-in.paste': 'Dirección en la que acabó el navegador',
  'sign-in.finish': 'Finalizar',
  'sign-in.register': 'La aplicación que registraste en el proveedor debe permitir esta dirección de retorno.',
  'sign-in.callback': 'Dirección de retorno',
  'sign-in.any-port':
    'Cada inicio de sesión añade un puerto libre. Si el proveedor exige uno fijo, define «Puerto de retorno» en los ajustes del servidor.',
  'sign-in.continue': 'Seguir en el navegador',
  'sign-in.failed': 'No se pudo iniciar sesión',
  'sign-in.kept': 'Si había una sesión anterior, sigue igual.',
  'sign-in.use-file': 'Guardar sin cifrar',
  'sign-in.open-settings': 'Abrir ajustes',
  'sign-in.cancel': 'Cancelar',
  'sign-in.close': 'Listo',
  'sign-in.delete-too': 'Borrar también su sesión. Deshacer no la recupera.',
  'sign-in.out-of-reach': 'Codex no puede leer la sesión de este servidor hasta que el llavero esté disponible.',
  'sign-in.needed':
    'Un Codex que se inicie ahora no puede usar este servidor hasta que inicies sesión. Uno que ya esté abierto puede conservar una sesión anterior hasta que lo reinicies.',
  'sign-in.tray.sign-in': 'Iniciar sesión en {server}…',
  'sign-in.tray.signed-in': 'Sesión iniciada',
  'sign-in.tray.again': 'Volver a iniciar sesión en {server}…',
  'sign-in.tray.sign-out': 'Cerrar sesión en {server}',
  'sign-in.notification.click': 'Haz clic para iniciar sesión.',
  'sign-in.notification.several': '{count} servidores necesitan iniciar sesión',
  'sign-in.notification.not-signed-out': 'No se pudo cerrar sesión en {server}',
};
