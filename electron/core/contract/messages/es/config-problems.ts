export const configProblems = {
  'file-unreadable': 'No se puede leer el archivo: {reason}',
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
  'no-transport': 'El servidor «{server}» no tiene ni command ni url.',
  'both-transports': 'El servidor «{server}» tiene command y url a la vez.',
  'key-of-http': '{key} es para servidores con url, y «{server}» tiene command.',
  'key-of-stdio': '{key} es para servidores con command, y «{server}» tiene url.',
  'bearer-token': 'Codex rechaza bearer_token. En su lugar, indica una variable en bearer_token_env_var.',
  'helper-not-absolute': 'Con http_headers_helper_env_vars, http_headers_helper debe ser una ruta absoluta.',
  'bad-variable-name': '«{name}» no puede ser el nombre de una variable.',
  'retired-profile': 'Codex ya no acepta la clave profile en el nivel superior.',
  'value-too-new': 'Codex {version} no acepta {value} en {key}. Hace falta Codex {since} o posterior.',
  'key-too-new': 'Codex {version} ignora {keys}. Hace falta Codex {since} o posterior.',
  'codex-too-old': 'Codex {version} es anterior a {oldest}, la primera versión que admite Patchbay.',
  'status-too-new':
    'Codex {version} no puede decirlo sin iniciar todos los servidores. Hace falta Codex {since} o posterior.',
  'codex-rejects': 'Codex rechaza su configuración: {reason}',
  'legacy-profile-table': 'Codex rechaza el perfil «{profile}» mientras exista esta tabla antigua del mismo nombre.',
  'enterprise-split':
    '«{server}» usa el inicio de sesión empresarial, así que todos sus ajustes de conexión deben estar en un solo archivo que no sea de un proyecto.',
  'helper-variables-misplaced':
    'http_headers_helper_env_vars debe estar junto a su url y su comando auxiliar, en un archivo que no sea de un proyecto.',
  'codex-disagrees':
    'Tu Codex carga esta configuración, aunque la versión que conoce Patchbay no lo haría: {reason} Patchbay sigue a tu Codex y omite lo que no puede leer.',

  'utf-16': 'El archivo está guardado como UTF-16, y Codex solo lee UTF-8.',
  'null-bytes': 'El archivo contiene bytes nulos, como ocurre cuando PowerShell le añade texto UTF-16.',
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
  'pasted-json': 'Esto es JSON de otro cliente, y Codex lee TOML.',
  'duplicate-key': '{key} se define dos veces.',
  'duplicate-table': 'La tabla {key} se define dos veces.',
  'reopened-table': '{key} está escrita entre llaves más arriba, y una tabla así no se puede ampliar.',
  'dotted-name': 'Sin comillas, cada punto del nombre «{name}» inicia una subtabla.',
  'plugin-entry': '«{server}» viene con el plugin {plugin}, así que sus ajustes van bajo ese plugin.',
  'command-is-list': 'El comando de «{server}» es una lista. Codex espera el programa en command y el resto en args.',
  'list-of-tables': '{key} está escrita como lista de tablas, y Codex espera una tabla.',
  'quoted-value': '{key} debe ser {expected}, y {found} es texto.',
  'unquoted-value': '{key} debe ser {expected}, no {found}.',
  'not-whole-number': '{key} debe ser un número entero, y {found} tiene punto decimal.',
  'zero-limit': 'El límite de salida de {tool} es 0, y Codex no admite menos de 1.',
  'missing-file': '{key} indica un archivo que no existe. Codex dice: {reason}',

  'escapes-in-path':
    'Entre comillas dobles, las barras invertidas de esta ruta de Windows se convierten en saltos de línea, tabulaciones o similares.',
  'ignored-table':
    'Codex ignora {count, plural, one {el servidor} other {los # servidores}} de {table}. Solo lee mcp_servers.',
  'disabled-ignored': 'Codex no tiene la clave disabled, así que esta línea no desactiva «{server}».',
  'tool-enabled-ignored':
    'Las herramientas no tienen la clave enabled, así que esto no desactiva {tool} de «{server}».',
  'headers-ignored': 'Codex ignora headers y solo envía http_headers.',
  'misspelt-key': 'Codex ignora {key}. ¿Querías decir {name}?',
  'misplaced-key': '{key} es un ajuste de nivel superior. Aquí abajo pertenece a «{server}», y Codex lo ignora.',
  'ignored-key': 'Codex ignora {key}.',
  'placeholder-as-text': 'Codex no sustituye la variable {variable}: {key} se usa tal cual.',
  'unstartable-name':
    'Codex muestra «{server}», pero nunca lo inicia. Un nombre admite letras, dígitos y _ : @ / . - y no puede ser codex_apps.',
  'plugin-bad-key': 'Codex omite un plugin cuyo {key} falta, no es válido o le es desconocido.',
  'wrong-table': '{key} es un ajuste de «{server}», pero está bajo la tabla equivocada, {table}.',
};
