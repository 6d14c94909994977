const LAYER =
  '{kind, select, plugin {del plugin} system {del sistema} user {de usuario} profile {del perfil} project {del proyecto} managed {administrada} other {{kind}}}';

export const notes = {
  overridden: `La capa ${LAYER} lo sobrescribe: {file}.`,
  blocked: 'Tu administrador no permite este servidor: consulta {file}.',
  'needs-enterprise':
    'Codex mantiene desactivado un servidor con inicio de sesión empresarial hasta que este se configure.',
  'project-untrusted': 'Codex ignora {file} hasta que confíes en el proyecto.',
  'desktop-entry':
    'La app de escritorio de Codex reescribe {server} cada vez que se inicia, así que ningún cambio dura. Usa los ajustes de esa app.',
  'proxy-needs-codex': 'en Windows se llega a él mediante el programa de Codex, que no se encontró',
  'changed-again': 'Otro programa cambió {file} justo después.',
  'codex-reads-otherwise': 'Codex lee otro valor para {key}, de su capa «{layer}».',
  'codex-cannot-read': 'Codex no pudo releer su configuración: {reason}',
  'codex-not-found': 'No se encontró Codex, así que no pudo confirmar el cambio.',
  'still-defined': `La capa ${LAYER} aún define {server}: {file}.`,
  'limit-enforced':
    'Para forzar los límites, {server} tiene ahora omit_tools_from = ["code_mode"]. Sus definiciones van al modelo al inicio: unos {tokens, number} tokens por hilo.',
  'limit-enforced-uncounted':
    'Para forzar los límites, {server} tiene ahora omit_tools_from = ["code_mode"]. Sus definiciones van al modelo al inicio; revisa el servidor para ver el consumo.',
  'limit-not-binding': 'Con tu modelo, este límite no tiene efecto hasta que fuerces los límites de {server}.',
  'limit-cannot-bind':
    'Con tu modelo, este límite no tiene efecto, y el servidor de un plugin no admite el omit_tools_from que lo cambiaría.',
  'enforcement-unused':
    '{server} ya no tiene límites. Sin omit_tools_from = ["code_mode"], sus definiciones dejarían de enviarse al inicio.',
  'passed-by-name': 'No se escribió el valor de {names}. Defínelo en el entorno en el que se inicia Codex.',
  'left-unloadable': 'Codex no puede cargar su configuración tal como está.',
  'own-file-set-aside':
    'El archivo {file} de Patchbay estaba dañado. Se conservó como {copy}, y Patchbay continúa sin él.',
  'own-file-unusable': 'Patchbay no puede leer su archivo {file}, y continúa sin él.',
  'own-file-newer': 'Un Patchbay más reciente escribió {file}. Este no lo lee ni lo cambia.',
  'own-file-not-saved': 'Patchbay no puede guardar {file}, así que el cambio solo dura hasta que se cierre: {reason}',
  'edit-completed': 'Patchbay se detuvo en medio de un cambio, y ya lo completó en {files}.',
  'edit-cut-short': 'Patchbay se detuvo en medio de un cambio, y no pudo completarlo. Revisa {files}.',
  inherited: 'Una capa inferior define {key}, y una superior no puede quitarla. Quítala allí.',
  'projects-unreached':
    '{count, plural, one {Esto no se aplica en {projects}, que tiene su propia lista de herramientas para {server}.} other {Esto no se aplica en los proyectos con su propia lista de herramientas para {server}: {projects}.}}',
  'search-cut-short':
    'Hay demasiadas carpetas en {projects} para revisarlas todas. Si un .codex/config.toml más profundo menciona este servidor, puede que Codex no arranque allí: ejecuta patchbay doctor en esa carpeta.',
  'enforcement-kept': 'Los demás límites de {server} siguen funcionando, así que omit_tools_from se mantiene.',
  'seconds-win': 'También está definido startup_timeout_sec, y Codex usa ese.',
};
