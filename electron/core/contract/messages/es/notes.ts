export const notes = {
  overridden: 'Lo decide otro archivo: {file}. Cámbialo allí.',
  blocked: 'Tu administrador no permite este servidor: consulta {file}.',
  'needs-enterprise':
    'Codex mantiene desactivado un servidor con inicio de sesión empresarial hasta que este se configure.',
  'project-untrusted': 'Codex ignora {file} hasta que confíes en el proyecto.',
  'desktop-entry':
    'La app de escritorio de Codex reescribe {server} cada vez que se inicia, así que ningún cambio dura. Usa los ajustes de esa app.',
  'proxy-needs-codex': 'en Windows se llega a él mediante el programa de Codex, que no se encontró',
  'changed-again': 'Otro programa cambió {file} justo después.',
  'codex-reads-otherwise': 'Codex obtiene otro valor para {key} de otro lugar ({layer}).',
  'codex-cannot-read': 'Codex no pudo releer su configuración: {reason}',
  'codex-not-found': 'No se encontró Codex, así que no pudo confirmar el cambio.',
  'still-defined': '{server} sigue en {file}.',
  'limit-enforced': 'Para que sus límites funcionen, {server} ocupa ahora unos {tokens, number} tokens en cada hilo.',
  'limit-enforced-uncounted':
    'Hacer que funcionen los límites de {server} añade tokens a cada hilo. Revisa el servidor para ver cuántos.',
  'limit-not-binding': 'Este límite no tiene efecto en tu modelo hasta que hagas funcionar los límites de {server}.',
  'limit-cannot-bind':
    'Este límite no tiene efecto en tu modelo, y con el servidor de un plugin Codex no permite hacer que funcione.',
  'enforcement-unused':
    '{server} ya no tiene límites, pero hacer que funcionen aún añade sus herramientas a cada hilo. Puedes desactivarlo.',
  'passed-by-name': 'No se escribió el valor de {names}. Defínelo en el entorno en el que se inicia Codex.',
  'left-unloadable': 'Codex no puede cargar su configuración tal como está.',
  'own-file-set-aside':
    'El archivo {file} de Patchbay estaba dañado. Se conservó como {copy}, y Patchbay continúa sin él.',
  'own-file-unusable': 'Patchbay no puede leer su archivo {file}, y continúa sin él.',
  'own-file-newer': 'Un Patchbay más reciente escribió {file}. Este no lo lee ni lo cambia.',
  'own-file-not-saved': 'Patchbay no puede guardar {file}, así que el cambio solo dura hasta que se cierre: {reason}',
  'edit-completed': 'Patchbay se detuvo en medio de un cambio, y ya lo completó en {files}.',
  'edit-cut-short': 'Patchbay se detuvo en medio de un cambio, y no pudo completarlo. Revisa {files}.',
  inherited: '{key} viene de otro archivo de configuración, así que no se puede quitar aquí. Quítalo en ese archivo.',
  'projects-unreached':
    '{count, plural, one {Esto no se aplica en {projects}, que tiene su propia lista de herramientas para {server}.} other {Esto no se aplica en los proyectos con su propia lista de herramientas para {server}: {projects}.}}',
  'search-cut-short':
    'Hay demasiadas carpetas en {projects} para revisarlas todas. Si un .codex/config.toml más profundo menciona este servidor, puede que Codex no arranque allí: ejecuta patchbay doctor en esa carpeta.',
  'enforcement-kept': 'Los demás límites de {server} siguen funcionando, así que sus herramientas siguen en cada hilo.',
  'seconds-win': 'No tiene efecto, porque también está definido «Tiempo de inicio» (startup_timeout_sec).',
};
