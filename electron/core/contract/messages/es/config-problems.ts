export const configProblems = {
  'file-unreadable':
    'No se puede leer el archivo: {reason, select, EACCES {no tienes permiso.} EPERM {no tienes permiso.} EISDIR {es una carpeta.} ELOOP {es un enlace que lleva a sí mismo.} other {{reason}}}',
  'file-too-large': 'El archivo supera los {megabytes} MB que lee Patchbay.',
  'not-a-file': 'Esto es una tubería, un socket o un dispositivo, y Patchbay solo lee archivos.',
  'nested-too-deeply': 'El archivo anida valores más allá de los {limit} niveles que lee Patchbay.',
  'too-many-servers': 'El archivo supera los {limit, number} servidores que lee Patchbay.',
  'not-json': 'No es JSON estricto: UTF-8 sin marca de orden de bytes, comentarios ni comas finales.',
  'plugin-unread': 'Se omiten los servidores del plugin {plugin}. {reason}',
  'not-utf8': 'El archivo no es texto UTF-8, y Codex no lee otra cosa.',
  'toml-syntax': `No es TOML válido: {reason, select,
    unfinished {hay comillas, un corchete o una llave sin cerrar}
    comma {falta una coma o un corchete de cierre}
    twice {este nombre ya está definido más arriba}
    trailing {hay más texto tras el valor}
    name {un nombre está vacío, necesita comillas o le falta su = o ]}
    escape {hay una barra invertida sin duplicar entre comillas dobles}
    control {hay comillas sin cerrar o un carácter invisible}
    deep {hay listas o tablas demasiado anidadas}
    other {falta un valor o está mal escrito, como un texto sin comillas}}.`,
  'wrong-value': '{key} debe ser {expected}, no {found}.',
  'key-forbidden': 'Codex no acepta {key}.',
  'key-missing': '{table} necesita {key}.',
  'key-needs': '{key} solo funciona junto con {other}.',
  'no-transport': '«{server}» no tiene comando que ejecutar ni dirección (command o url).',
  'both-transports': '«{server}» tiene a la vez un comando y una dirección (url). Conserva uno.',
  'key-of-http': '«{server}» se ejecuta en este equipo, y {key} es solo para servidores con dirección remota.',
  'key-of-stdio':
    '«{server}» tiene una dirección remota, y {key} es solo para servidores que se ejecutan en este equipo.',
  'bearer-token':
    'Codex no acepta un token de acceso escrito así (bearer_token). Envíalo como encabezado o desde una variable.',
  'helper-not-absolute':
    'El comando que genera los encabezados (http_headers_helper) necesita su ruta completa si recibe variables.',
  'bad-variable-name': '«{name}» no puede ser el nombre de una variable.',
  'retired-profile': 'Codex ya no permite elegir el perfil en la configuración (profile). Inicia Codex con --profile.',
  'value-too-new': 'Codex {version} no acepta {value} en {key}. Hace falta Codex {since} o posterior.',
  'key-too-new': 'Codex {version} ignora {keys}. Hace falta Codex {since} o posterior.',
  'codex-too-old': 'Codex {version} es anterior a {oldest}, la primera versión que admite Patchbay.',
  'status-too-new':
    'Codex {version} no puede decirlo sin iniciar todos los servidores. Hace falta Codex {since} o posterior.',
  'codex-rejects':
    '{kind, select, choice {Aquí Codex solo acepta estos valores: {names}.} text {Aquí Codex solo acepta texto entre comillas.} boolean {Aquí Codex solo acepta true o false.} number {Aquí Codex solo acepta un número entero.} list {Aquí Codex solo acepta una lista entre corchetes.} table {Aquí Codex solo acepta una tabla de ajustes.} missing {Aquí Codex necesita {names}.} other {Codex no se iniciará con esta configuración. Dice: {reason}}}',
  'legacy-profile-table': 'Codex rechaza el perfil «{profile}» mientras exista esta tabla antigua del mismo nombre.',
  'enterprise-split':
    '«{server}» usa el inicio de sesión empresarial, así que todos sus ajustes de conexión deben estar en un solo archivo que no sea de un proyecto.',
  'helper-variables-misplaced':
    'Las variables del comando que genera los encabezados (http_headers_helper_env_vars) deben estar junto a ese comando y a la dirección, en un archivo que no sea de un proyecto.',
  'codex-disagrees':
    'Tu Codex carga esta configuración, aunque la versión que conoce Patchbay no lo haría: {reason} Patchbay sigue a tu Codex y omite lo que no puede leer.',

  'utf-16': 'El archivo está guardado como UTF-16, y Codex solo lee UTF-8.',
  'null-bytes': 'El archivo contiene bytes nulos, como ocurre cuando PowerShell le añade texto UTF-16.',
  'content-lost':
    '{isWhole, select, true {El contenido de este archivo se perdió} other {Parte de este archivo se perdió}}: en su lugar hay bytes nulos, como tras un fallo del sistema. Restaura la última versión válida o una copia de seguridad.',
  'lone-cr': 'Una línea acaba en un retorno de carro suelto, que TOML no acepta como fin de línea.',
  'merge-conflict': 'El archivo aún tiene las marcas de un conflicto de fusión.',
  'invisible-character': 'Esta línea contiene un carácter invisible, como un espacio de no separación.',
  'not-a-comment': 'Esta línea no es un comentario en TOML, donde los comentarios empiezan con #.',
  'curly-quotes': 'Estas comillas son tipográficas, y TOML solo admite las rectas.',
  'windows-backslashes':
    'Entre comillas dobles, cada barra invertida de esta ruta de Windows inicia una secuencia de escape.',
  'bad-escape': 'Entre comillas dobles, una barra invertida inicia una secuencia de escape, y TOML no conoce esta.',
  'split-header': 'Hay un comentario o un salto de línea entre los corchetes de este encabezado.',
  'colon-for-equals': 'TOML separa la clave de su valor con =, no con dos puntos.',
  'stray-comma': 'En esta línea sobra una coma o un punto y coma.',
  'unquoted-key': 'Un nombre con caracteres que no sean A a Z, dígitos, - y _ necesita comillas.',
  'unquoted-text': 'Este valor no está entre comillas ni es un número, true o false.',
  'unclosed-quote': 'En esta línea hay unas comillas sin cerrar.',
  'unclosed-bracket': 'Hay un corchete o una llave sin cerrar.',
  'missing-comma': 'Falta una coma entre dos entradas.',
  'pasted-json': 'Esto es JSON de otra app, y Codex lee TOML.',
  'duplicate-key': '{key} se define dos veces.',
  'duplicate-table': 'La tabla {key} se define dos veces.',
  'reopened-table': '{key} está escrita entre llaves más arriba, y una tabla así no se puede ampliar.',
  'dotted-name': 'Codex lee «{name}» como varios nombres, porque tiene un punto y no lleva comillas.',
  'stray-table': 'Codex toma «{name}» por un servidor aparte, aunque parecen ajustes de «{server}».',
  'plugin-entry': '«{server}» viene con el plugin {plugin}, así que sus ajustes van bajo ese plugin.',
  'command-is-list': 'El comando de «{server}» es una lista. Codex espera el programa en command y el resto en args.',
  'list-of-tables': '{key} está escrita como lista de tablas, y Codex espera una tabla.',
  'quoted-value': '{key} debe ser {expected}, y {found} es texto.',
  'unquoted-value': '{key} debe ser {expected}, no {found}.',
  'not-whole-number': '{key} debe ser un número entero, y {found} tiene punto decimal.',
  'zero-limit': 'El límite de salida de {tool} es 0, y Codex no admite menos de 1.',
  'missing-file': 'Codex no se iniciará, porque el archivo indicado aquí ({key}) no existe.',

  'escapes-in-path':
    'Entre comillas dobles, las barras invertidas de esta ruta de Windows se convierten en saltos de línea, tabulaciones o similares.',
  'ignored-table':
    'Codex no inicia {count, plural, one {el servidor} other {los # servidores}} de [{table}]. Solo mira en [mcp_servers].',
  'quoted-header': 'Codex ignora todo lo que hay bajo «{name}», porque las comillas lo convierten en un solo nombre.',
  'disabled-ignored': 'Esta línea no desactiva «{server}»: Codex ignora disabled.',
  'tool-enabled-ignored': 'Esta línea no desactiva {tool} de «{server}»: Codex ignora enabled en una herramienta.',
  'headers-ignored': 'Estos encabezados nunca se envían: Codex ignora headers y solo lee http_headers.',
  'misspelt-key': 'Codex ignora {key}. ¿Querías decir {name}?',
  'misplaced-key': '{key} no tiene efecto aquí, donde cuenta como ajuste de «{server}». Va al principio del archivo.',
  'ignored-key': 'Codex ignora {key}.',
  'too-large-for-list': 'El archivo es demasiado grande para un vistazo rápido a sus errores.',
  'placeholder-as-text': 'Codex no sustituye {variable}, así que «{server}» recibe su nombre en vez de su valor.',
  'sample-value': '«{server}» aún tiene un valor de ejemplo de sus instrucciones ({key}). Sustitúyelo por el tuyo.',
  'key-for-name': '«{server}» nunca recibe esta clave: está donde Codex espera el nombre de una variable ({key}).',
  'value-among-names': '«{server}» nunca recibe {name}: esta lista (env_vars) solo admite nombres sin valor.',
  'unstartable-name':
    'Codex muestra «{server}», pero nunca lo inicia. Un nombre admite letras, dígitos y _ : @ / . - y no puede ser codex_apps.',
  'plugin-bad-key': 'Codex omite un plugin cuyo {key} falta, no es válido o le es desconocido.',
  'wrong-table': '{key} es un ajuste de «{server}», pero está bajo la tabla equivocada, {table}.',
};
