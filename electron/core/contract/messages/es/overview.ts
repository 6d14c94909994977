export const overview = {
  'window.codex-missing': 'No se encontró Codex. Puedes editar, pero sin confirmación ni sesiones.',
  'window.first-run': 'Nada se inicia hasta que lo pidas.',
  'window.first-run.why':
    '«Revisar todo» ejecuta el comando de cada servidor o llama a su dirección, como haría Codex.',
  'window.held': 'Nada se inicia hasta que pulses «Revisar todo».',
  'window.held.why': 'Mira primero la lista.',
  'window.locked':
    'Codex no puede cargar su configuración. Estos son los últimos servidores conocidos, bloqueados hasta que pueda.',
  'window.locked.why': 'Ver por qué',
  'window.only-ignored': 'Los servidores de este proyecto se ignoran',
  'window.only-ignored.why': 'Mira qué ejecutarían antes de confiar en el proyecto.',
  'window.no-config': 'Codex aún no tiene archivo de configuración',
  'window.no-config.why': 'Patchbay buscó {file}.',
  'window.no-servers': 'Aún no hay servidores MCP',
  'window.no-servers.why': 'No hay ninguno en {file}.',
  'window.no-servers.next': 'Un servidor da herramientas a Codex. Añade uno con su comando o su dirección.',
};
