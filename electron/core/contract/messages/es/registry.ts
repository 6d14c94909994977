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
    'Este paquete inicia un servidor web, y Codex no puede iniciarlo. Ejecútalo tú y pega su dirección.',
  'registry-bad-package': '«{identifier}» no es un nombre de paquete.',
  'registry-unpinned': 'La entrada no indica una versión exacta de {identifier}, así que no se sabe qué se ejecutaría.',
  'registry-other-index': 'Este paquete viene de {index}, y Patchbay solo instala desde los índices públicos.',
};

export const registry = {
  'registry.search': 'Buscar por nombre',
  'registry.results': 'Entradas del registro',
  'registry.loading': 'Consultando el registro…',
  'registry.more': 'Ver más',
  'registry.back': 'Todos los resultados',
  'registry.retry': 'Reintentar',
  'registry.refresh': 'Actualizar',
  'registry.failed': 'El registro no respondió',
  'registry.offline': 'Sin conexión. Estas entradas se guardaron {age}.',
  'registry.no-match': 'Ningún nombre coincide.',
  'registry.unreadable':
    '{count, plural, one {# entrada no tiene el formato del registro y no se muestra} other {# entradas no tienen el formato del registro y no se muestran}}.',
  'registry.warning':
    'Cualquiera puede publicar en el registro, y nadie examina el código. Instala solo aquello en lo que confíes.',
  'registry.deprecated': 'obsoleto',
  'registry.way': 'Usar como',
  'registry.way.remote': 'Dirección remota: {identifier}',
  'registry.way.package': '{kind}: {identifier}',
  'registry.unusable': 'Codex no puede usarlo',
  'registry.address': 'Dirección del registro',
  'registry.address.help': 'Patchbay solo se conecta a él mientras lo exploras.',
  'registry.address.change': 'Cambiar',
  'registry.address.hint': 'Vacía para el registro oficial',
  'registry.address.save': 'Guardar',
};
