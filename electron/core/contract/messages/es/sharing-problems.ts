export const sharingProblems = {
  'share-windows':
    'En Windows no se pueden compartir servidores. El lanzador necesita un shell POSIX, como en Linux, macOS y WSL.',
  'share-not-local': '{server} no se puede compartir, porque Codex no lo inicia en este equipo.',
  'share-not-user': '{server} no se puede compartir, porque no está definido en tu configuración de usuario.',
  'share-overridden':
    '{server} no se puede compartir, porque {file} también define su command o sus args. Combinados con los del lanzador, no iniciarían nada.',
  'share-allowlist':
    '{server} no se puede compartir, porque la lista de permitidos de {file} indica su comando. Codex bloquearía el lanzador.',
  'share-variable':
    '{server} no se puede compartir, porque el shell del lanzador descartaría o cambiaría su variable {variable}.',
  'share-equals': '{server} no se puede compartir, porque el lanzador tomaría el «=» de su comando por una variable.',
  'share-own-cwd': '{server} tiene su propio cwd, que decide dónde se ejecuta. Cambia o quita ese ajuste.',
  'share-edit-elsewhere':
    '{server} está compartido, así que su command y sus args solo se pueden cambiar en tu configuración de usuario.',
  'share-ended': '{server} ya no está compartido, porque solo tu configuración de usuario puede compartir un servidor.',
  'share-elsewhere':
    '{server} se compartió desde otra carpeta de Patchbay, así que aquí Codex lo inicia directamente. Deja de compartirlo y vuelve a compartirlo para usar esta.',
  'share-consequences':
    'Cada Codex que usa {server} ve el mismo estado, como un navegador abierto. Los hilos conectados lo pierden cuando Patchbay se cierra.',
  'share-not-served':
    'Patchbay no está en ejecución, así que Codex inicia sus propias copias. Abre la app o ejecuta «patchbay serve».',
  'share-no-copy': 'No hay ninguna copia compartida de {server} en ejecución.',
  'share-nothing-unused': 'No consta que {server} tenga herramientas sin uso.',
  'sharing-needs-program': 'Para compartir hace falta el programa {program}, que este sistema no tiene.',
  'sharing-failed': 'No se pueden compartir servidores, así que Codex inicia sus propias copias: {detail}',
  'shared-restart-asked': 'Reiniciado a petición',
  'shared-handshake-changed': 'Rechazó la negociación que antes había aceptado',
  'share-relative':
    '{server} no puede ejecutarse en tu carpeta personal, porque «{path}», en su línea de comandos, es relativa al proyecto. Usa una ruta absoluta o dale al servidor su propio cwd.',
  'share-broken-by-override':
    '{server} no se inicia donde se aplica {file}. Está compartido, y command o args de ese archivo se mezclan con los del lanzador. Deja de compartirlo.',
  'share-broken-by-allowlist':
    'Codex bloquea {server} porque está compartido: la lista de permitidos de {file} admite su propio comando, pero no el lanzador. Deja de compartirlo.',
  'shared-stuck': 'Dejó de responder tras una llamada que nunca terminó',
};
