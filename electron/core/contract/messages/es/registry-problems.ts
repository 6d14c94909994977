export const registryProblems = {
  'registry-bad-address':
    'La dirección de un registro empieza con http:// o https://, y no lleva parámetros de consulta ni contraseña.',
  'registry-unreachable': 'No se puede conectar con el registro en {address} ({reason}).',
  'registry-slow': 'El registro en {address} no respondió en {seconds} s.',
  'registry-status': 'El registro en {address} respondió con el estado HTTP {status}.',
  'registry-nonsense': 'Lo que envió {address} no es la respuesta de un registro MCP.',
  'registry-cancelled': 'Se canceló la búsqueda.',
  'registry-unknown-entry': 'El registro no tiene la versión «{version}» de {name}.',
  'registry-deleted': 'El registro retiró {name}, como hace con el spam y el malware.',
  'registry-no-way': '{name} no tiene ese paquete ni esa dirección.',
  'registry-package-kind': 'Patchbay no puede instalar un paquete de tipo «{kind}».',
  'registry-package-transport':
    'Este paquete se ejecuta como un servidor web propio, y Codex solo inicia servidores STDIO.',
  'registry-bad-package': '«{identifier}» no es un nombre de paquete.',
  'registry-unpinned': 'La entrada no indica una versión exacta de {identifier}, así que no se sabe qué se ejecutaría.',
  'registry-other-index': 'Este paquete viene de {index}, y Patchbay solo instala desde los índices públicos.',
};
