export const authProblems = {
  'keychain-locked': 'El llavero está bloqueado o denegó el acceso',
  'keychain-missing': 'No hay ningún llavero disponible',
  'sign-in-damaged': 'La sesión guardada está dañada',
  'sign-in-file-damaged': 'No se pueden leer las sesiones de {file}',
  'sign-in-expired': 'La sesión expiró',
  'sign-in-refused': 'El proveedor se negó a renovar la sesión',
  'sign-in-rejected': 'Rechazó la sesión guardada',
  'refresh-failed': 'No se pudo renovar la sesión: {reason}',
  'sign-in-busy': 'Otro programa lleva un minuto usando esta sesión. Vuelve a intentarlo.',

  'sign-in-needs-codex': 'Codex es quien inicia y renueva las sesiones, y no se encontró. Instálalo o indica su ruta.',
  'sign-in-not-used': '{server} no usa OAuth: es local o se autentica de otra forma.',
  'sign-ins-disabled': 'Codex no guarda sesiones mientras mcp_oauth_credentials_store sea «disabled».',
  'sign-in-needs-keychain':
    '{reason}, así que no se inició sesión. {canUseFile, select, true {Haz que el llavero esté disponible y vuelve a intentarlo, o deja que Codex guarde los tokens sin cifrar en {file}.} other {Codex está configurado para guardar los tokens solo ahí.}}',
  'sign-in-secret-exposed':
    'Habría que pasar a Codex un secreto de {server} en su línea de comandos, donde otros usuarios pueden leerlo. Mueve el servidor a tu configuración de usuario, o inicia sesión con el propio Codex.',
  'sign-in-no-oauth':
    'El servidor no ofrece inicio de sesión con OAuth. Puede que requiera un token bearer o un encabezado.',
  'sign-in-no-provider': 'No se pudieron obtener los datos del proveedor: {reason}',
  'sign-in-no-registration':
    'El proveedor no registra clientes automáticamente. Registra uno allí y define oauth.client_id para este servidor.',
  'sign-in-port-taken': 'Otro programa está usando el puerto de retorno {port, number, ::group-off}.',
  'sign-in-link-unsafe': 'La página de inicio de sesión del proveedor no es una dirección http ni https.',
  'sign-in-denied': 'Se denegó el consentimiento en la página del proveedor.',
  'sign-in-bad-callback':
    'No se aceptó la respuesta del proveedor: su state o su emisor eran incorrectos, o su código no se pudo canjear por un token.',
  'sign-in-timeout': 'El navegador no respondió en {seconds, number} s.',
  'sign-in-cancelled': 'Se canceló el inicio de sesión.',
  'sign-in-failed': 'Codex no pudo iniciar sesión: {reason}',
  'sign-in-not-started': 'No hay ningún inicio de sesión en curso en {server}.',
  'callback-foreign': 'Esa no es la dirección en la que acaba este intento, que empieza con {callback}',
  'callback-stale': 'Esa dirección es de otro intento. Usa el enlace más reciente.',
  'browser-failed': 'No se pudo abrir un navegador. Abre tú el enlace.',

  'sign-out-failed': 'Codex no pudo cerrar sesión: {reason}',
  'sign-in-not-in-file': '{server} no tiene ninguna sesión en el archivo sin cifrar de Codex.',
  'sign-in-stays-in-file':
    'Codex está configurado para guardar las sesiones en el archivo sin cifrar. Quita primero mcp_oauth_credentials_store.',
  'sign-in-encrypted': 'Solo Codex escribe en su archivo cifrado. Vuelve a iniciar sesión en {server}.',
  'sign-in-not-moved': 'Codex no aceptó la sesión desde el llavero, así que se queda en el archivo.',
  'sign-in-not-carried': '{reason}, así que la sesión no se trasladó. Vuelve a iniciar sesión en {server}.',
  'sign-in-scope': 'Necesita una sesión con estos permisos: {scopes}',
};
