export const projectsProblems = {
  'confirm-whole':
    'Git lleva {files} a otras personas, y su Codex no se iniciaría si no tienen también {servers}. Patchbay puede escribir el servidor completo en el archivo, sin sus secretos, para que también lo reciban: {targets}',
  'whole-holds-secret':
    'Git lleva {file} a otras personas, cuyo Codex necesitaría {key} de {server} para cargar, y eso contiene un secreto. Pasa antes el secreto a una variable, o haz este cambio para todos los proyectos.',
  'whole-loses-set-up':
    'Git lleva {file} a otras personas, cuyo Codex necesitaría una entrada completa de {server}. Esa entrada eludiría cómo se protege {server} o cómo obtiene sus secretos en este equipo. Haz este cambio para todos los proyectos o en un perfil.',
  'whole-without-secrets': 'Omitido de {server} por ser secreto: {keys}. Los demás necesitan el suyo.',
  'whole-unshared': 'En este proyecto Codex inicia {server} por sí mismo, no a través de Patchbay.',
  'kept-private': 'El archivo queda fuera de git mediante .git/info/exclude.',
  'partial-entries': 'Git lleva {file} a otras personas, y su Codex no cargará si no tienen también {servers}.',
  'worktrees-reached': '{count, plural, one {También en el worktree} other {También en los worktrees}} {worktrees}.',
  'worktrees-unreached':
    '{count, plural, one {No en el worktree {worktrees}, que tiene sus propios ajustes.} other {No en los worktrees {worktrees}, que tienen sus propios ajustes.}}',
  'choices-lost':
    'Tus elecciones privadas para {servers} ya no están en {file}. Git reemplaza un archivo así sin preguntar, por ejemplo en un pull.',
  'choices-not-in-worktree': 'Al worktree {folder} le faltan tus elecciones privadas para {servers}.',
  'project-file-ignored': 'Se omitió {file}: Codex lo ignora porque el proyecto no es de confianza.',
  'commit-to-share': 'Haz commit del archivo para dárselo al equipo.',
  'nothing-to-share': 'Este proyecto no tiene un .codex/config.toml que compartir.',
  'ignored-by-own-rule':
    'Una regla que Patchbay no escribió deja {file} fuera de git. «git check-ignore -v» la muestra: quítala primero.',
  'project-secret':
    '{key} contiene un secreto que podría leer cualquiera que reciba el proyecto. Pásalo por el nombre de una variable.',
  'project-home-path': '{key} tiene una ruta de una carpeta personal, que los demás no tendrán.',
  'project-unpinned':
    '{server} ejecuta {package} sin una versión exacta, así que cada persona puede recibir una distinta.',
};

export const projects = {
  'change.shared-with-team': 'Se compartieron con el equipo las elecciones del proyecto',
  'change.made-whole': 'Se incluyeron los servidores completos en la configuración del proyecto',
  'change.choices-reapplied': 'Se aplicaron tus elecciones privadas',
  'change.switch-removed': 'Se quitó el interruptor propio de {server}',
  'audience.user': 'para todos los proyectos',
  'audience.profile': 'para este perfil',
  'audience.project': 'para este proyecto',
  'audience.private': 'para este proyecto, solo para ti',
  'audience.team': 'para este proyecto y su equipo',
  'outcome.preview-for': 'No se guardó nada. Este sería el cambio, {audience}:',
  'preview.audience': 'Esto se aplica {audience}.',
  'window.idle.scope':
    'Los interruptores se aplican {audience}. Cada cambio guardado aparece aquí y se puede deshacer.',
  'confirm.whole': 'Incluir el servidor y guardar',
  'projects.about': 'Qué servidores tiene Codex en cada proyecto y perfil',
  'projects.tab.servers': 'Servidores',
  'projects.loading': 'Leyendo los proyectos…',
  'projects.failed': 'No se pudieron leer los proyectos',
  'projects.none': 'Aún no hay proyectos',
  'projects.none.why': 'Cada carpeta en la que confíes en Codex, o que elijas aquí, tendrá una fila de interruptores.',
  'projects.column.where': 'Dónde',
  'projects.column.own': 'Solo aquí',
  'projects.all': 'Todos los proyectos',
  'projects.worktree': 'Worktree de {project}',
  'projects.private': 'Solo para ti',
  'projects.cell': '{server} en {place}',
  'projects.origin.inherited': 'Heredado',
  'projects.origin.here': 'Fijado aquí',
  'projects.origin.admin': 'Admin.',
  'projects.follow': 'Hacer que {server} en {place} vuelva a seguir a todos los proyectos',
  'projects.more': 'Mostrar {count} más',
  'projects.share': 'Compartir con el equipo',
  'projects.make-whole': 'Incluir los servidores',
  'projects.reapply': 'Aplicar',
  'projects.reapply.review': 'Volver a aplicar…',
  'projects.reapply.title': 'Volver a aplicar tus elecciones privadas',
  'projects.forget': 'Olvidar',
  'projects.notices': '{count, plural, one {# proyecto requiere atención} other {# proyectos requieren atención}}',
};
