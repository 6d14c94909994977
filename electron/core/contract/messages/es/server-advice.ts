const LOOKED_IN =
  '{where, select, shell {Patchbay buscó en las variables de tu terminal y en el archivo .env de Codex.} both {Patchbay buscó en sus propias variables, en las de tu terminal y en el archivo .env de Codex.} shellOnly {Una terminal nueva la tiene, pero Patchbay se inició sin ella: Codex solo la recibe si se inicia desde esa terminal.} other {Patchbay buscó en las variables con las que se inició y en el archivo .env de Codex.}}';
const WITHHELD =
  '{count, plural, =0 {} one { Codex tiene {variables}, pero solo la pasa si la indicas.} other { Codex tiene {variables}, pero solo pasa las variables que indiques.}}';
const FOR_ITS_AUTHOR = 'Solo el autor del servidor puede corregirlo: actualiza el servidor o envíale el informe.';
const COMPARE = 'Compara su comando y sus ajustes con las instrucciones del servidor.';
const ENTER_AGAIN = 'Vuelve a introducir el token de acceso.';
const MEND_HELPER =
  'Ejecuta el comando auxiliar en una terminal y corrígelo hasta que imprima los encabezados como un objeto JSON.';

export const serverAdvice = {
  'advice.relative':
    'La ruta es relativa, así que Codex la busca en la carpeta donde se ejecute. Esta revisión se hizo en {folder}.',
  'advice.name-invalid': 'Renombra el servidor.',
  'advice.arguments-in-command':
    'Codex busca un único programa con todo ese texto como nombre. Indica los argumentos por separado.',
  'advice.quotes-in-argument': 'Codex las pasa como parte del texto. Una ruta no las necesita, aunque tenga espacios.',
  'advice.arguments-joined': 'Codex lo pasa como una sola palabra. Indica cada palabra como un argumento aparte.',
  'advice.not-expanded':
    'El servidor recibe el texto tal cual. Escribe el valor completo, o pasa la variable por su nombre.',
  'advice.path-replaced': 'Codex busca el comando en el PATH del propio servidor. Está en {path}.',
  'advice.only-on-shell-path':
    'Está en {path}. Si Codex se inicia desde un dock o un menú no busca ahí, así que indica la ruta completa.',
  'advice.not-on-path': 'Está en {path}, pero Codex solo busca en las carpetas de su PATH.',
  'advice.not-on-desktop-path':
    'Está en {path}, así que el servidor funciona en una terminal. La app de escritorio no conoce esa carpeta en los 5 segundos que espera a tu shell, así que indica la ruta completa.',
  'advice.runner-missing': 'Instala {product}. Si ya lo tienes, indica como comando la ruta completa de {program}.',
  'advice.not-executable': 'Ejecútalo con su intérprete. En Linux y macOS también puede bastar chmod +x.',
  'advice.no-shebang': 'Una terminal lo ejecutaría igualmente, pero Codex no. Ejecútalo con su intérprete.',
  'advice.interpreter-not-found':
    'El programa que lo ejecuta se movió o se eliminó. Vuelve a instalar el servidor o corrige su línea #!.',
  'advice.interpreter-not-found.installed':
    'Es probable que una actualización eliminara el Python con el que se instaló. Vuelve a instalarlo: {reinstall}',
  'advice.windows-line-ends': 'Con ellos su línea #! no funciona. Guarda el script con fines de línea LF.',
  'advice.windows-command': 'Aquí necesita solo el nombre del programa, sin cmd /c ni .cmd, y rutas de este sistema.',
  'advice.command-moved': '{gone} ya no existe, como ocurre tras una actualización. El mismo archivo está en {path}.',
  'advice.command-not-found': 'Revisa cómo está escrito, e instálalo si no lo tienes.',
  'advice.program-not-found': 'Instala {program}, o añade su carpeta al PATH del servidor.',
  'advice.cwd-not-found': 'Crea la carpeta, o elige otra en los ajustes del servidor.',
  'advice.script-not-found':
    'Corrige la ruta en los ajustes del servidor. Si descargaste su código, puede que antes haya que compilarlo.',
  'advice.path-not-found': 'Créalo, o pon tu propia ruta en los ajustes del servidor.',
  'advice.launch-failed': COMPARE,
  'advice.variable-remote': 'Este servidor se ejecuta en este equipo, así que toma la variable de aquí.',
  'advice.one-folder-only':
    'El servidor está configurado para todos los proyectos, y falla si inicias Codex en cualquier otra carpeta.',
  'advice.version-not-chosen':
    'Codex inicia el servidor en la carpeta donde trabajes. Usa la ruta real de {program}, o fija una versión predeterminada en {manager}.',
  'advice.version-not-installed': 'Instala esa versión con {manager}, o usa una que ya tengas.',
  'advice.nvm-is-no-program':
    'Es una función de tu shell, que Codex no puede llamar. Usa en su lugar la ruta completa que muestra nvm which.',
  'advice.mise-untrusted': 'Si confías en {file}, ejecuta mise trust en su carpeta.',
  'advice.node-too-old': 'Codex lo ejecutó con {node}. Necesita Node {needs} o posterior.',
  'advice.built-for-other-node':
    'Vuelve a instalar el servidor, o ejecuta npm rebuild en su carpeta, con el Node que usa Codex.',
  'advice.python-too-old': 'El Python que recibió es anterior. Ejecútalo con uno más nuevo.',
  'advice.python-too-new':
    'Una de sus partes no se puede compilar para el Python más reciente. Ejecútalo con uno anterior.',
  'advice.python-library-changed':
    'El instalado ya no acepta «{name}». Actualiza el servidor, o instálalo con la versión de mcp o fastmcp que indica su archivo de bloqueo.',
  'advice.python-sdk-too-new':
    'Se instaló con la versión 2, para la que no está escrito. Instálalo con «mcp<2», o actualiza el servidor.',
  'advice.venv-not-used': 'A este Python le falta el módulo {name}. Ejecútalo con el de su proyecto, {path}.',
  'advice.dependencies-missing': 'No encuentra {name}. Ejecuta npm install en {folder}.',
  'advice.container-without-stdin': 'Sin -i, el servidor del contenedor nunca recibe los mensajes de Codex.',
  'advice.container-wants-terminal': 'Codex no le da ninguna. Ejecútalo con -i y sin -t.',
  'advice.container-detached': 'Ahí Codex no puede hablar con él. Ejecútalo con -i y sin -d.',
  'advice.container-name-taken': 'Codex inicia un contenedor por hilo, y no pueden compartir nombre.',
  'advice.container-not-running': 'Inicia antes el contenedor: Codex solo ejecuta un comando en él.',
  'advice.image-name-invalid':
    'Revisa los argumentos anteriores a la imagen. Uno mal dividido o unido se toma por su nombre.',
  'advice.docker-not-running': `Inicia Docker y vuelve a revisar.${WITHHELD}`,
  'advice.docker-denied': 'Tu usuario necesita acceso al socket de Docker, normalmente mediante el grupo docker.',
  'advice.image-not-found': 'Revisa el nombre y la etiqueta de la imagen. Una imagen privada requiere docker login.',
  'advice.package-not-found': `Revisa cómo está escrito. Un paquete privado requiere iniciar sesión en su registro.${WITHHELD}`,
  'advice.version-not-found': 'Corrige la versión, u omítela para obtener la más reciente.',
  'advice.package-name-invalid': 'Vuelve a tomar el nombre de las instrucciones del servidor.',
  'advice.package-name-invalid.stray-at': 'La @ inicial solo va en nombres como @autor/paquete.',
  'advice.package-has-no-program': `Puede ser una biblioteca, o tener varios programas. ${COMPARE}`,
  'advice.program-not-in-package': 'Ejecuta uno de los que tiene: {programs}',
  'advice.package-without-shebang':
    'Es un defecto del paquete. Hasta que su autor lo corrija, ejecuta el programa con Node.',
  'advice.npx-said-nothing':
    'Lo hace cuando falla el script de instalación de un paquete. Para ver el error, ejecuta npm install con su nombre en una carpeta vacía.',
  'advice.npx-cache-damaged':
    'Elimina {folder} y npx lo descargará de nuevo. Si el error vuelve, el defecto es del paquete.',
  'advice.cache-not-writable':
    'Suele deberse a una instalación con sudo. Hazte propietario de la carpeta que indica el error.',
  'advice.project-in-the-way':
    'npx obedece al proyecto en el que Codex lo inicia. Ejecuta el servidor en otra carpeta.',
  'advice.dependencies-conflict': 'Prueba otra versión del servidor, o envía el informe a su autor.',
  'advice.build-failed':
    'Instala las herramientas de compilación del sistema, o usa un Node o Python anterior, para el que puede venir compilado.',
  'advice.wrong-platform': 'Busca en las instrucciones del servidor una versión para tu sistema y procesador.',
  'advice.download-failed': `Revisa tu red.${WITHHELD}`,
  'advice.proxy-not-passed': `Si solo se sale por el proxy, espera en vano a su registro.${WITHHELD}`,
  'advice.registry-refused': `Vuelve a iniciar sesión en el registro, o quita un token caducado de sus ajustes, como ~/.npmrc.${WITHHELD}`,
  'advice.registry-certificate':
    'Suele deberse al proxy de una empresa. Indica el archivo de su certificado en NODE_EXTRA_CA_CERTS para npx, o en SSL_CERT_FILE para uv.',
  'advice.no-space': 'Libera espacio y vuelve a revisar.',
  'advice.module-not-found': `Instala las dependencias del servidor, o usa el intérprete que las tiene.${WITHHELD}`,
  'advice.port-in-use':
    'Codex inicia el servidor una vez por hilo, y Patchbay otra más para probarlo. Cierra los demás, o dale otro puerto.',
  'advice.no-display': `Intenta abrir una ventana. Dale una pantalla, o usa su opción para ejecutarse sin ella.${WITHHELD}`,
  'advice.variable-not-passed':
    '{where, select, shell {Tu terminal} dotenv {El archivo .env de Codex} other {El entorno en el que se inició Patchbay}} {count, plural, one {la} other {las}} tiene, pero Codex solo pasa las variables que indiques.',
  'advice.variable-unset': `Introduce el valor que piden las instrucciones del servidor. ${LOOKED_IN}`,
  'advice.variable-empty': 'Introduce el valor que piden las instrucciones del servidor.',
  'advice.variable-not-in-container': 'Docker solo entrega al contenedor las variables indicadas con -e.',
  'advice.token-needed': 'Se detuvo con «{stated}» Sus instrucciones dicen dónde obtenerlo.',
  'advice.tool-signed-out':
    '{count, select, 0 {Inicia sesión en {tool} desde una terminal y vuelve a revisar.} other {Necesita {variables} para encontrar tu sesión, y Codex solo pasa las variables que indiques.}}',
  'advice.waits-for-sign-in':
    'Codex no espera tanto. Puede usar la dirección remota directamente, y entonces inicias sesión una vez, aquí.',
  'advice.printed-usage': 'Falta un argumento, o uno es incorrecto. Compara sus argumentos con el texto que mostró.',
  'advice.exited': `${COMPARE}${WITHHELD}`,
  'advice.killed':
    'Se cayó, o el sistema lo terminó, como hace al quedarse sin memoria. Vuelve a revisar y, si se repite, envía el informe a su autor.',
  'advice.output-closed': COMPARE,
  'advice.crash-loop': 'Se inicia, pero no sigue en marcha. Su log muestra lo que dijo antes de cada caída.',
  'advice.server-error': COMPARE,
  'advice.message-too-large': FOR_ITS_AUTHOR,
  'advice.reply-invalid': FOR_ITS_AUTHOR,
  'advice.discovery-refused': FOR_ITS_AUTHOR,
  'advice.protocol-older': FOR_ITS_AUTHOR,
  'advice.protocol-unknown': FOR_ITS_AUTHOR,
  'advice.cursor-repeated': FOR_ITS_AUTHOR,
  'advice.too-many-pages': FOR_ITS_AUTHOR,
  'advice.too-many-tools': FOR_ITS_AUTHOR,

  'advice.startup-timeout': 'Puede ser lento o estar colgado. Mide su inicio para saberlo.',
  'advice.list-timeout': 'Puede ser lento o estar colgado. Mide su inicio para saberlo.',
  'advice.slow-start': 'Funciona, pero Codex lo abandona demasiado pronto. Dale más tiempo.',
  'advice.hangs': 'Es poco probable que ayude esperar más. Ejecuta su comando en una terminal para ver qué espera.',
  'advice.listens-on-port':
    'Pasa al servidor su opción para hablar por stdin y stdout, a menudo --stdio. O ejecútalo tú y añade su dirección como servidor remoto.',
  'advice.discovery-ignored':
    'Codex espera respuesta a un saludo más nuevo antes de probar el anterior. Puede omitir el nuevo.',
  'advice.first-launch-exits': 'No entiende el saludo más nuevo de Codex. Codex puede omitirlo.',
  'advice.launched-twice':
    'Con un tiempo de espera de 20 s o menos, Codex solo dedica cerca de la mitad a la primera respuesta.',
  'advice.misses-first-turn':
    'Sus herramientas llegan en un turno posterior, así que un codex exec puntual se ejecuta sin ellas.',
  'advice.stdout-noise':
    'Stdout es solo para mensajes, uno por línea. El servidor debería escribir todo lo demás en stderr.',
  'advice.message-unreadable':
    'Puede que otras apps lo acepten, pero Codex lo descarta. Solo el autor del servidor puede corregirlo: actualiza el servidor o envíale el informe.',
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

  'advice.token-unset': `Introduce el token de acceso. ${LOOKED_IN}`,
  'advice.token-empty': ENTER_AGAIN,
  'advice.token-invalid': ENTER_AGAIN,
  'advice.token-as-name': 'Introdúcelo como token de acceso, y Patchbay lo guardará fuera de la configuración.',
  'advice.headers-ignored': 'El servidor nunca recibe lo que escribiste ahí, así que rechaza a Codex.',
  'advice.header-invalid': 'Corrige el encabezado en los ajustes del servidor.',
  'advice.url-invalid': 'Indica la dirección completa, con https:// al principio.',
  'advice.headers-helper-failed': MEND_HELPER,
  'advice.headers-helper-timeout': MEND_HELPER,
  'advice.headers-helper-output': MEND_HELPER,
  'advice.headers-helper-reserved': 'Quita ese encabezado de lo que imprime el comando.',
  'advice.certificates-unreadable':
    'Indica un archivo PEM legible en CODEX_CA_CERTIFICATE o SSL_CERT_FILE, o quita la variable.',
  'advice.unreachable': 'Revisa la dirección, tu red y la VPN, si hace falta una.',
  'advice.connection-dropped':
    'Vuelve a intentarlo. Si se repite, revisa la dirección y cualquier cortafuegos o VPN intermedio.',
  'advice.http-status':
    'Revisa la dirección y el token de acceso. Un estado 429, o de 500 en adelante, puede pasar solo.',
  'advice.http-not-mcp': 'Vuelve a tomar la dirección de las instrucciones del servidor.',
  'advice.redirect-loop': 'Vuelve a tomar la dirección de las instrucciones del servidor.',
  'advice.certificate-wrong-host': 'Vuelve a tomar la dirección de las instrucciones del servidor.',
  'advice.wrong-path': 'Usa esa dirección.',
  'advice.no-tls': 'Revisa el puerto. Un servidor de este equipo suele tener una dirección con http://.',
  'advice.certificate-expired':
    'Revisa el reloj de este equipo. Si es correcto, solo el operador del servidor puede corregirlo.',
  'advice.proxy-refused': 'Revisa la dirección y la contraseña del proxy, o añade el host del servidor a NO_PROXY.',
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
    '{hasEndpoint, select, true {El servidor tiene una dirección más nueva que Codex puede usar.} other {Pide una dirección Streamable HTTP, o usa el servidor mediante un puente como mcp-remote.}}',
  'advice.html-page':
    'Puede ser la página principal del servidor, o una de inicio de sesión. Vuelve a tomar la dirección de sus instrucciones.',
};
