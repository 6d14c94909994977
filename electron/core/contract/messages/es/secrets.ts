export const secretsProblems = {
  'key-bad-name':
    'Eso no es un nombre de variable ni de cabecera. Indica el nombre de la clave, como GITHUB_TOKEN, no su valor.',
  'key-empty': 'El valor está vacío, así que no se cambió nada.',
  'key-has-control':
    'El valor contiene un salto de línea o un carácter de control, que no se le puede pasar al servidor.',
  'key-unfit':
    'El llavero no puede guardar el valor de {name}: es demasiado largo, termina en un salto de línea o, en macOS, no es ASCII simple. Guárdalo en .env.',
  'key-not-in-keychain': 'El llavero no tiene ningún valor para {name}',
  'key-locked': 'El llavero está bloqueado o denegó el acceso a {name}',
  'key-not-stored': 'El llavero no devolvió el valor de {name} tal como se guardó.',
  'key-unset': '{name} no está definida',
  'key-gone': 'No existe esa clave.',
  'key-is-part': 'La clave forma parte de {key}. Cambia ese ajuste.',
  'key-one-value':
    '.env guarda un solo valor de {variable} para todos los servidores, y {other} también lo recibe. Solo el llavero puede dar a cada uno el suyo.',
  'key-item-stays':
    'El llavero conserva su copia de {name} para que esto se pueda deshacer. Ahora figura como sin uso.',
  'key-still-used': 'El valor de {name} se conserva porque algo más lo usa.',
  'key-deleted': 'El valor de {name} se borra del llavero para siempre. Deshacer no lo recupera.',
  'key-not-moved': '{key} de {server} se queda donde está. {reason}',
  'key-left-over':
    'Ningún servidor usa {name}, que está en {store, select, keychain {el llavero} other {.env}}. Quítala en Seguridad o con: patchbay remove-secret --unused',
  'key-shadowed': '{server} recibe {name} del llavero, que prevalece sobre este valor. Reemplaza la clave.',
  'key-in-shared': '{server} está compartido y conserva el valor anterior hasta que lo reinicies.',
  'no-key-to-move': '{server} no tiene ninguna clave que pueda moverse ahí.',
  'keychain-no-tool':
    '{system, select, linux {secret-tool no está instalado y Codex lo necesita para leer el llavero.} other {Este sistema no tiene un programa con el que Codex pueda leer el llavero.}}',
  'keychain-tool-gone': 'Falta {tool}, que lee el llavero',
  'keychain-unreachable': 'Ningún llavero responde en esta sesión.',
  'keychain-old-codex':
    'Codex {version} no puede tomar del llavero la clave de un servidor remoto. Hace falta {since} o posterior.',
  'keychain-own-helper':
    '{server} tiene su propio programa para las cabeceras (http_headers_helper) y Codex solo ejecuta uno.',
  'keychain-lost-in-shell': 'Un shell obtiene la clave y no podría pasar «{word}».',
  'keychain-allowlist':
    'Tu administrador permite los servidores por su comando, en {file}, y obtener una clave cambia el comando.',
  'keychain-not-user':
    'Solo puede usar tu llavero un servidor de tu configuración de usuario que se inicie desde este equipo, y {server} no lo es.',
  'keychain-overridden': '{file} cambia cómo se inicia {server}, lo que le impediría obtener la clave.',
  'keychain-instead': 'No se usó el llavero. {reason}',

  'key-not-movable': 'Codex no puede tomar {key} de una variable.',
  'key-name-reserved': 'El propio Codex lee {variable}, así que definirla en .env también le afectaría.',
  'key-name-invalid': '.env no admite una variable llamada «{variable}».',
  'key-name-taken': '.env ya tiene otro valor para {variable}, y Patchbay no lo sobrescribe.',
  'key-name-shared': '{other} también lee {variable}, y recibiría este secreto.',
  'key-in-several-layers': 'Más de un archivo de configuración define {key}. Déjala primero en uno solo.',
  'key-not-yours': 'Patchbay no edita {file}.',
  'key-has-variable': '{server} ya toma este encabezado de {variable}.',
  'key-unquotable':
    'El valor de {key} no se puede añadir a .env tal como está. Mira si ese archivo tiene comillas sin cerrar.',
  'key-not-saved':
    '{key} de {server} no puede quedar fuera de la configuración, así que no se guardó nada. {reason}{isFixed, select, true { Para dejarlo en la configuración, guarda sin elegir el llavero ni .env.} other {}}',
  'dotenv-tracked':
    'Git sigue {file}, así que sus claves acaban en los commits. Ejecuta «git rm --cached» sobre él y reemplaza las claves que ya estén en un commit.',
  'dotenv-unread':
    'Codex no ha leído .env desde que cambió, así que una recarga quitaría {variables} a sus hilos abiertos. Cierra Codex y ejecuta: codex app-server daemon restart',
  'confirm-purge':
    'El historial tiene {count, plural, one {un secreto} other {# secretos}} de {server} que ya no {count, plural, one {está} other {están}} en la configuración ni en .env. La purga es definitiva: si hace falta para deshacer un cambio, se te pedirá.',
  'purge-unknown-server': 'Ni la configuración ni el historial tienen un servidor llamado {server}.',
  'purged-value-needed': 'Al deshacer se devuelve a {key}, en {file}, un secreto que se purgó del historial.',
  'purged-value-unquotable':
    'Ese no es el valor purgado, y aquí uno nuevo no puede llevar comillas, barras invertidas ni $. Deshaz con un valor sencillo y reemplázalo después.',
  'key-stays': '{key} de {server} se queda en la configuración. {reason}',
  'wrapped-edit-elsewhere':
    '{server} recibe claves de tu llavero, así que su command y sus args solo se pueden cambiar en tu configuración de usuario.',
  'wrapped-user-only':
    '{server} recibe claves de tu llavero, y eso solo puede hacerlo tu configuración de usuario. Muévelas antes a .env.',
  'no-such-key': '{server} no tiene ahí ningún secreto literal que se pueda mover.',
  'keys-moved':
    'Ahora en .env: {variables}. Los comandos del modelo no reciben estas variables. Pero .env es un archivo privado, no el llavero, y un comando aún puede leerlo.',
  'key-name-inherited': 'Tu entorno tiene otro valor para {variable}, y .env lo sustituiría en todo Codex.',
};

export const secrets = {
  'change.key-set':
    'Se guardó {name} de {server} en {store, select, keychain {el llavero} dotenv {.env} other {la configuración}}',
  'change.keys-moved-to': 'Se movió {keys} de {server} {store, select, keychain {al llavero} other {a .env}}',
  'change.keys-removed': 'Se quitó {keys}',
  'outcome.keychain': '{change}. Vale desde el próximo inicio del servidor y no se puede deshacer.',
  'advice.key-locked':
    'Desbloquea el llavero y vuelve a probar. Codex no inicia este servidor mientras esté bloqueado.',
  'advice.key-not-in-keychain': 'Se borró, o la configuración viene de otro equipo. Vuelve a introducir la clave.',
  'advice.keychain-unreachable':
    'Este servidor toma una clave del llavero. En Linux eso requiere una sesión de escritorio y DBUS_SESSION_BUS_ADDRESS entre las variables que recibe.',
  'window.page.safety': 'Seguridad',
  'keys.about': 'Las claves que reciben tus servidores y dónde se guarda cada una',
  'keys.title': 'Claves',
  'keys.loading': 'Buscando claves…',
  'keys.unread': 'No se pudieron listar las claves',
  'keys.none': 'Ningún servidor recibe una clave',
  'keys.none.hint': 'Añade una en los Ajustes de un servidor.',
  'keys.none-here': 'Este servidor no recibe ninguna.',
  'keys.limit':
    'Los comandos en el sandbox de Codex no llegan al llavero mientras su red esté desactivada. Con la red activada, o fuera del sandbox, sí. Siempre pueden leer .env y la configuración.',
  'keys.column.key': 'Clave',
  'keys.column.users': 'La usa',
  'keys.column.store': 'Guardada en',
  'keys.nothing': 'Nada',
  'keys.elsewhere': 'Codex u otro proyecto',
  'keys.store.keychain': 'Llavero',
  'keys.store.dotenv': 'Archivo .env de Codex',
  'keys.store.environment': 'Tu entorno',
  'keys.store.config': 'La configuración, en texto plano',
  'keys.about.keychain':
    'Un valor nuevo no exige reiniciar Codex. Los comandos en el sandbox no llegan a él mientras su red esté desactivada.',
  'keys.about.dotenv':
    'Un archivo privado que los comandos pueden leer. Hay que reiniciar Codex, y todos los servidores comparten un valor por variable.',
  'keys.keep-in': 'Guardarla en',
  'keys.stays-in-config': 'Codex solo puede tomar esta clave de la configuración, así que se queda ahí.',
  'keys.add': 'Añadir una clave',
  'keys.add.title': 'Añadir una clave a {server}',
  'keys.enter': 'Introducir',
  'keys.enter.title': 'Introducir {name} para {server}',
  'keys.enter-named': 'Introducir {name}',
  'keys.enter-token': 'Introducir un token de acceso',
  'keys.token.title': 'Introducir el token de acceso de {server}',
  'keys.replace': 'Reemplazar',
  'keys.move': 'Mover',
  'keys.move.title': 'Mover {name}',
  'keys.move.for': 'Para',
  'keys.move.is-there': 'Ya está ahí.',
  'keys.remove': 'Quitar',
  'keys.remove.title': 'Quitar {name}',
  'keys.remove.from': 'Dejará de pasarse esta clave a {servers}.',
  'keys.remove-too': 'Borrar también las claves que solo usa este servidor: {names}',
  'keys.variable': 'Variable',
  'keys.header': 'Cabecera',
  'keys.value': 'Valor',
  'keys.access-token': 'Token de acceso',
  'keys.access-token.help':
    'Para un servicio que te da un token en lugar de un inicio de sesión. Se guarda en {store, select, keychain {tu llavero} other {el archivo .env de Codex}}, no en la configuración.',
  'keys.save': 'Guardar',
  'keys.save-token': 'Guardar token',
  'keys.failed': 'La clave no se cambió',
  'keys.for-all': 'Dar el nuevo valor también a {servers}',
  'keys.offer': 'Guardar los secretos en tu llavero y no en la configuración.',
  'keys.offer.hint': 'El que no pueda ir ahí va al archivo .env de Codex.',

  'change.keys-moved': 'Se movió {keys} de {server} a .env',

  'secrets.title-project':
    'Hay {count, plural, one {un secreto escrito} other {# secretos escritos}} en un archivo del proyecto',
  'secrets.title-history': 'El historial aún contiene un secreto',
  'secrets.why-project':
    'Cualquiera que reciba este proyecto puede leerlos. Muévelos y reemplaza los que ya estén en un commit.',
  'secrets.in-history':
    '{count, plural, one {# entrada tiene} other {# entradas tienen}} una copia de un secreto que ya no está en la configuración. Purgar lo quita, y los cambios se podrán seguir deshaciendo.',
  'secrets.purged.title': 'Introduce el secreto purgado',
  'secrets.purged.value': 'El secreto, o uno nuevo',
  'secrets.purge': 'Purgar del historial',
  'secrets.offer': 'Guardar los secretos en el .env de Codex, no en la configuración.',
  'secrets.offer.hint': 'Un archivo privado, no el llavero. Reinicia después Codex y su proceso de fondo.',
};
