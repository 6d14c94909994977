export const refusals = {
  'bad-input': 'Esa solicitud no es válida: {detail}',
  'internal-error': 'Patchbay tuvo un error inesperado: {detail}',
  'unknown-server': 'No hay ningún servidor llamado «{server}».',
  'unknown-server-near': 'No hay ningún servidor llamado «{server}». ¿Querías decir «{nearest}»?',
  'unknown-tool': '{server} no ofrece ninguna herramienta llamada «{tool}».',
  'unknown-tool-near': '{server} no ofrece ninguna herramienta llamada «{tool}». ¿Querías decir «{nearest}»?',
  'server-is-off': '{server} está desactivado. Actívalo primero.',
  'tool-is-off': 'La herramienta {tool} de {server} está desactivada. Actívala primero.',
  'bad-limit': '«{typed}» no es un límite. Escribe un número de tokens de 1 a {max, number}, como 8000 o 10k.',
  'not-a-config-file': '{file} no es un archivo de configuración de Codex.',
  'would-break-codex': 'No se guardó nada, porque Codex no podría cargar el resultado. {reason}',
  'file-read-only': 'No se guardó nada: {file} es de solo lectura.',
  'disk-full': 'No se guardó nada: el disco que contiene {file} está lleno.',
  'write-failed': 'No se guardó nada: no se puede escribir en {file} ({reason}).',
  'file-held': 'No se guardó nada: otro programa tiene abierto {file}. Vuelve a intentarlo.',
  'file-busy': 'No se guardó nada: otro programa no deja de cambiar {file}. Vuelve a intentarlo.',
  'nothing-to-undo': 'No hay nada que deshacer.',
  'unknown-entry': 'El historial no tiene la entrada {entry}.',
  'already-undone': 'Ese cambio ya se deshizo.',
  'undo-conflict': 'Ese cambio no se puede deshacer, porque {key} se modificó después en {file}.',
  'undo-file-changed': 'Ese cambio no se puede deshacer, porque {file} se reescribió después.',
  'edit-failed': 'No se guardó nada: {file} no se puede editar en ese punto ({reason}).',
  'would-break-home': 'No se guardó nada, porque Codex no podría cargar el resultado fuera de este proyecto. {reason}',
  'would-break-project': 'No se guardó nada, porque Codex no podría cargar el resultado en {project}. {reason}',
  'would-break-profile':
    'No se guardó nada, porque Codex no podría cargar el resultado con el perfil «{profile}». {reason}',
  'no-project': 'No hay ningún proyecto elegido.',
  'no-profile': 'No hay ningún perfil elegido.',
  'no-such-folder': 'No existe la carpeta {folder}.',
  'no-such-program': 'No existe el programa {program}.',
  'bad-profile': 'El nombre de un perfil admite letras, dígitos, - y _; «{profile}» tiene otros caracteres.',
  'project-is-home':
    '{folder} no tiene configuración de proyecto: su carpeta .codex contiene tu configuración de usuario.',
  'server-ignored': '{server} se define en {file}, que Codex ignora hasta que confíes en el proyecto.',
  'bad-name': 'Codex no puede iniciar un servidor llamado «{server}». Usa letras, dígitos y _ : @ / . -',
  'name-taken': 'Ya hay un servidor llamado «{server}».',
  'not-in-scope':
    '{scope, select, user {Tu configuración de usuario} profile {El perfil} project {La configuración del proyecto} other {Ese archivo}} no dice nada de {server}.',
  'defined-by-plugin':
    '{server} viene con el plugin {plugin}. Puedes desactivarlo, pero no quitarlo, renombrarlo ni moverlo.',
  'defined-by-administrator': '{server} se define en {file}, que Patchbay no edita. Puedes desactivarlo.',
  'plugin-key': 'Codex ignora {key} en un servidor que viene con un plugin ({plugin}).',
  'allow-list-inherited':
    'Otro archivo de configuración mantiene desactivadas las herramientas nuevas de {server}, y este no puede anularlo. Cámbialo para todos los proyectos.',
  'catalogue-outdated':
    'Los ajustes de {server} han cambiado desde que se listaron sus herramientas. Revísalo primero.',
  'no-catalogue': 'Aún no se conocen las herramientas de {server}. Revísalo primero.',
  'unknown-key': 'Codex no tiene el ajuste {key}.',
  'unknown-key-near': 'Codex no tiene el ajuste {key}. ¿Querías decir {nearest}?',
  'masked-value': 'Ese valor aún contiene un secreto oculto. Muestra los secretos y luego edítalo.',
  'needs-shell':
    'Codex no usa un shell, así que {operator} no funcionaría. Ponlo entre comillas si forma parte de un argumento.',
  'open-quote': 'En esa línea hay unas comillas sin cerrar.',
  'empty-command': 'Indica un comando o una URL.',
  'no-daemon': 'Patchbay no llega a ningún Codex abierto. Si hay uno, reinícialo.',
  'daemon-failed': 'El Codex en ejecución no lo hizo: {reason}',
  'confirm-tracked': 'Git rastrea {files}, así que este cambio aparecerá en el repositorio.',
  'confirm-other-files':
    'Después, Codex no podría cargar {files}, así que Patchbay también tiene que cambiar {count, plural, one {ese archivo} other {esos archivos}}.',
  'confirm-split':
    '{server} no dice cuáles de sus herramientas solo leen, así que se decide por sus nombres. Siguen activas: {on}. Se desactivan: {off}.',
  'confirm-grants':
    'Esto también activaría {tools} de {server} donde Codex lee {file}, porque la lista de herramientas de un archivo sustituye a la de otro.',
  'confirm-cost':
    'Tal como están, los límites de {server} no tienen efecto en tu modelo. Hacer que funcionen añade {cost, select, counted {unos {tokens, number} tokens a cada hilo} other {las descripciones de todas sus herramientas a cada hilo; revisa el servidor para ver cuántos tokens son}}.',
  'no-tool-matches': 'Ninguna herramienta de {server} coincide con «{pattern}», así que no se cambió nada.',
  'plugin-on-elsewhere':
    'El plugin {plugin} solo está activo por {file}. Una entrada en otro archivo lo activaría allí donde ese archivo se aplique, así que haz este cambio ahí.',
  'confirm-secret':
    'Esto pondría un posible secreto ({names}) en {file}, donde puede leerlo cualquiera que reciba el proyecto.',
  'unknown-repair': 'No existe la corrección {id}. Puede que el archivo haya cambiado desde que se ofreció.',
  'repair-waits': 'Antes de esta corrección hay que corregir otro problema en las mismas líneas.',
  'confirm-overlap':
    '{file} tiene su propio servidor llamado «{server}». Allí Codex fusionaría los dos, y uno recibiría las variables y los secretos del otro.',
  'variable-in-use': 'Eso quitaría {variable} de .env, y {server} aún la lee.',
};
