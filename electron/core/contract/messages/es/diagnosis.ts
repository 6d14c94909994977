const LOOKED_IN =
  '{where, select, shell {Patchbay buscó en el entorno de tu shell de inicio y en el archivo .env de Codex.} both {Patchbay buscó en su propio entorno, en el de tu shell de inicio y en el archivo .env de Codex.} shellOnly {Tu shell de inicio la tiene, pero no el entorno en el que se inició Patchbay: Codex solo la recibe si se inicia desde ese shell.} other {Patchbay buscó en el entorno en el que se inició y en el archivo .env de Codex.}}';
const WITHHELD =
  '{count, plural, =0 {} one { Codex tiene {variables}, pero solo la pasa si la indicas.} other { Codex tiene {variables}, pero solo pasa las variables que indiques.}}';
const FOR_ITS_AUTHOR = 'Solo el autor del servidor puede corregirlo.';

export const diagnosis = {
  'advice.relative':
    'La ruta es relativa, así que Codex la busca en la carpeta donde se ejecute. Esta revisión se hizo en {folder}.',
  'advice.name-invalid': 'Renombra el servidor.',
  'advice.arguments-in-command':
    'Codex no usa un shell, así que busca un único programa con todo ese texto como nombre.',
  'advice.arguments-joined': 'Codex no usa un shell, así que cada palabra debe ser un elemento de args.',
  'advice.not-expanded': 'Codex no usa un shell y pasa el texto tal cual.',
  'advice.path-replaced': 'Codex busca el comando en el PATH del propio servidor. Está en {path}.',
  'advice.only-on-shell-path':
    'Está en {path}. Codex solo lo encuentra si se inicia desde tu shell de inicio, no desde un dock o un lanzador.',
  'advice.not-on-path': 'Está en {path}, pero Codex solo busca en las carpetas de su PATH.',
  'advice.not-on-desktop-path':
    '{where, select, shell {Tu shell de inicio lo encuentra} other {Este entorno lo encuentra}} en {path}, así que el servidor funciona en una terminal. La app de escritorio de Codex consulta a un shell de inicio nuevo y espera 5 segundos, y el tuyo no le da esa carpeta a tiempo.',
  'advice.runner-missing': 'Instala {product}. Si ya lo tienes, indica como comando la ruta completa de {program}.',
  'advice.not-executable': 'Ejecútalo con su intérprete. En Linux y macOS también puede bastar chmod +x.',
  'advice.no-shebang': 'Un shell lo ejecutaría igualmente, pero Codex no.',
  'advice.interpreter-not-found':
    'Su línea #! indica un programa que no existe. Ocurre al mover un entorno virtual o con fines de línea de Windows.',
  'advice.one-folder-only':
    'El servidor está configurado para todos los proyectos, y falla si inicias Codex en cualquier otra carpeta.',
  'advice.container-without-stdin': 'Sin -i, el servidor del contenedor nunca recibe los mensajes de Codex.',
  'advice.docker-not-running': `Inicia Docker y vuelve a revisar.${WITHHELD}`,
  'advice.docker-denied': 'Tu usuario necesita acceso al socket de Docker, normalmente mediante el grupo docker.',
  'advice.image-not-found': 'Revisa el nombre y la etiqueta de la imagen. Una imagen privada requiere docker login.',
  'advice.package-not-found': `Revisa cómo está escrito. Un paquete privado requiere iniciar sesión en su registro.${WITHHELD}`,
  'advice.download-failed': `Revisa tu red.${WITHHELD}`,
  'advice.module-not-found': `Instala las dependencias del servidor, o usa el intérprete que las tiene.${WITHHELD}`,
  'advice.port-in-use':
    'Puede haber otra copia en ejecución: Codex inicia una por hilo, y Patchbay otra más para revisarlo.',
  'advice.no-display': `Intenta abrir una ventana.${WITHHELD}`,
  'advice.variable-not-passed':
    '{where, select, shell {Tu shell de inicio} dotenv {El archivo .env de Codex} other {El entorno en el que se inició Patchbay}} {count, plural, one {la} other {las}} tiene, pero Codex solo pasa las variables que indiques.',
  'advice.variable-unset': `${LOOKED_IN} {isListed, select, true {Ya figura en env_vars, así que solo le falta un valor.} other {Dale un valor en env, o defínela e indícala en env_vars.}}`,

  'advice.startup-timeout': 'Puede ser lento o estar colgado. Un inicio con más tiempo lo aclara.',
  'advice.list-timeout': 'Puede ser lento o estar colgado. Un inicio con más tiempo lo aclara.',
  'advice.hangs': 'Es poco probable que ayude esperar más. Ejecuta su comando en una terminal para ver qué espera.',
  'advice.listens-on-port':
    'Codex se comunica con un comando por stdin y stdout. Pasa al servidor su opción de STDIO, o ejecútalo tú e indica su dirección en url.',
  'advice.discovery-ignored': 'Codex empieza con server/discover y espera una respuesta antes de probar initialize.',
  'advice.first-launch-exits': 'Codex empieza con server/discover, y solo lo omite en un segundo inicio.',
  'advice.launched-twice':
    'Con un tiempo de espera de 20 s o menos, Codex solo dedica cerca de la mitad a la primera respuesta.',
  'advice.misses-first-turn':
    'Sus herramientas llegan en un turno posterior, así que un codex exec puntual se ejecuta sin ellas.',
  'advice.stdout-noise':
    'Stdout es solo para mensajes, uno por línea. El servidor debería escribir todo lo demás en stderr.',
  'advice.message-unreadable': `Puede que otros clientes lo acepten, pero Codex lo descarta. ${FOR_ITS_AUTHOR}`,
  'advice.initialized-misanswered': `Codex espera HTTP 202 como respuesta a notifications/initialized. ${FOR_ITS_AUTHOR}`,
  'advice.certificate-unchecked':
    'Este Node no puede leer los certificados del sistema. Usa la aplicación, o Node 22.15 o posterior.',
  'advice.in-codex-sandbox':
    'Codex inicia sus servidores fuera del entorno aislado. Ejecuta este comando fuera también.',
  'advice.stdout-fatal': 'Actualiza Codex: desde {since} pasa por alto esas líneas.',
  'advice.multi-line-json': `Codex lee un mensaje por línea. ${FOR_ITS_AUTHOR}`,
  'advice.content-length-framing': `Codex lee un mensaje por línea. ${FOR_ITS_AUTHOR}`,
  'advice.stderr-not-utf8':
    'Codex cierra entonces la tubería, y la siguiente escritura del servidor en stderr falla, lo que puede hacerlo caer.',
  'advice.no-tool-list': `Codex pide sus herramientas a cada servidor y descarta al que se niega. ${FOR_ITS_AUTHOR}`,
  'advice.tool-invalid': `Una herramienta defectuosa, aunque esté desactivada, hace que Codex descarte todo el servidor. ${FOR_ITS_AUTHOR}`,
  'advice.tools-hidden': `Codex lista una herramienta así, pero nunca la ofrece al modelo. ${FOR_ITS_AUTHOR}`,
  'advice.tools-renamed':
    'Codex añade un sufijo a los nombres que chocan o son demasiado largos. Los prompts deben usar el nombre nuevo.',
  'advice.tools-stripped': 'Codex las quita de un esquema que supera su límite de tamaño.',

  'advice.token-unset': LOOKED_IN,
  'advice.token-as-name': 'Pon el token en una variable de entorno, y aquí el nombre de esa variable.',
  'advice.token-has-scheme': 'Codex ya añade esa palabra. Deja solo el token en la variable.',
  'advice.token-rejected':
    'El token es incorrecto, expiró o no tiene acceso. Codex dirá que no has iniciado sesión, pero iniciarla no ayuda.',
  'advice.header-left-out': LOOKED_IN,
  'advice.host-not-found': 'Revisa la dirección, tu red y la VPN, si hace falta una.',
  'advice.connection-refused':
    '{isLocal, select, true {Inicia el programa que atiende esta dirección: Codex no lo inicia.} other {Revisa el puerto y si el servidor está en ejecución.}}',
  'advice.certificate-untrusted':
    'Si confías en su emisor, indica en CODEX_CA_CERTIFICATE un archivo con ese certificado.',
  'advice.proxy-unreachable': 'Inicia el proxy, o añade el host del servidor a NO_PROXY.',
  'advice.proxy-for-loopback': 'Añade {host} a NO_PROXY, en tu shell o en el archivo .env de Codex.',
  'advice.redirect-drops-request': 'Tras un 301, 302 o 303, Codex envía un GET sin su mensaje.',
  'advice.redirect-refused': 'Codex impide que los encabezados de un servidor lleguen a otro origen.',
  'advice.sse-only':
    '{hasEndpoint, select, true {El servidor también ofrece Streamable HTTP, en otra dirección.} other {Pide una dirección Streamable HTTP, o usa el servidor mediante un puente como mcp-remote.}}',
  'advice.html-page': 'Puede ser la página principal del servidor, o una página previa de inicio de sesión.',

  'fix.split-command': 'Mover los argumentos a args',
  'fix.run-in-shell': 'Ejecutar la línea con sh',
  'fix.split-argument': 'Dividir el argumento en palabras',
  'fix.absolute-path': 'Usar {path}',
  'fix.extend-path': 'Añadir {folder} al PATH del servidor',
  'fix.set-cwd': 'Ejecutar siempre en {folder}',
  'fix.remove-cwd': 'Ejecutar en la misma carpeta que Codex',
  'fix.use-interpreter': 'Ejecutar con {program}',
  'fix.keep-stdin': 'Añadir -i',
  'fix.expand': 'Escribir la ruta completa',
  'fix.by-name': 'Hacer que Codex lea la variable',
  'fix.pass-variables': 'Pasar {variables}',
  'fix.local-variables': 'Tomar las variables de este equipo',
  'fix.raise-timeout': 'Esperar el inicio hasta {seconds} s',
  'fix.skip-discovery': 'Hacer que Codex empiece con initialize',
  'fix.wait-longer': 'Hacer que Codex espere hasta {seconds} s a los servidores opcionales',
  'fix.keep-descriptions': 'Permitir esquemas de {bytes, number} bytes',
  'fix.use-url': 'Usar {url}',
  'fix.trust-url': 'Usar {url}, que recibirá los encabezados de este servidor',

  'step.discover': 'Inicio y primera solicitud',
  'step.initialize': 'Negociación',
  'step.launch': 'Inicio y negociación',
  'step.relaunch': 'Segundo inicio y negociación',
  'step.connect': 'Conexión y negociación',
  'step.list': 'Lista de herramientas',
  'step.time': '{answered, select, true {{seconds, number, ::.0} s} other {{seconds, number, ::.0} s, sin respuesta}}',
  'step.line': '{step}: {time}',

  'diagnosis.exit-code': 'Terminó con el código {code, number, ::group-off}',
  'diagnosis.timeline': 'En qué se fue el tiempo',
  'diagnosis.fixes': 'Formas de corregirlo',
  'diagnosis.apply': 'Corregir',
  'diagnosis.apply-and-retry': 'Corregir y reintentar',
  'diagnosis.make-optional': 'Hacer opcional',
  'diagnosis.measure': 'Medir su inicio',
  'diagnosis.measuring': 'Iniciándolo otra vez, con más tiempo de espera. Si se cuelga, esto tarda unos minutos.',
  'diagnosis.copy': 'Copiar informe',
  'diagnosis.copied': 'Copiado, con secretos ocultos',
  'diagnosis.more': '{count, plural, one {y # más} other {y # más}}',

  'report.summary': 'Resumen',
  'report.server':
    'Servidor: {server} ({layer}), {status, select, ready {listo} failed {falló} unchecked {sin revisar} other {falta iniciar sesión}}',
  'report.identity': 'Se identifica como {name} {version}',
  'report.versions': 'Patchbay {patchbay}, Codex {codex}, {runtime}',
  'report.not-found': '(no encontrado)',
  'report.platform': 'Plataforma: {platform}',
  'report.settings': 'Ajustes',
  'report.problems': 'Problemas',
  'report.log': 'Log (horas en UTC)',
};
