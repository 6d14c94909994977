export const importProblems = {
  'json-syntax':
    'No es JSON válido: {reason, select, CommaExpected {falta una coma} ColonExpected {faltan dos puntos} ValueExpected {falta un valor} PropertyNameExpected {falta un nombre entre comillas dobles} CloseBraceExpected {falta una llave de cierre} CloseBracketExpected {falta un corchete de cierre} EndOfFileExpected {hay texto tras la última llave de cierre} UnexpectedEndOfString {hay una cadena sin cerrar} UnexpectedEndOfComment {hay un comentario sin cerrar} InvalidEscapeCharacter {hay una barra invertida sin duplicar en una cadena} InvalidSymbol {hay texto que no está entre comillas dobles rectas} other {hay un carácter que JSON no admite}}.',
  'import-not-text': 'No es texto UTF-8. Si es una configuración, guárdala como UTF-8 y vuelve a intentarlo.',
  'import-empty': 'Está vacío.',
  'import-not-a-config':
    'No es una configuración de MCP. Patchbay lee JSON, TOML, una línea «mcp add», un comando, una URL o un enlace de instalación.',
  'import-no-servers': 'Esta configuración no tiene servidores.',
  'import-none-found': 'Ningún otro cliente tiene servidores en este equipo.',
  'import-bad-link': 'Este enlace de instalación está incompleto o dañado.',
  'import-bad-line': 'Esta línea necesita el nombre de un servidor, y un comando o una URL.',
  'import-bad-substitution': 'Un marcador de esta línea de comandos está vacío, no se cierra o contiene un espacio.',
  'import-bad-field': 'Su {key} tiene un tipo de valor que ningún cliente usa ahí.',
  'import-bad-url': '«{url}» no es una dirección http ni https.',
  'import-no-transport': 'No tiene comando ni URL.',
  'import-sse':
    'Solo admite SSE, y Codex solo STDIO y Streamable HTTP. Muchos servidores tienen también una dirección que acaba en /mcp.',
  'import-sse-address':
    'Una dirección que acaba en /sse es para SSE, y Codex solo admite STDIO y Streamable HTTP. Muchos servidores tienen también una que acaba en /mcp.',
  'import-transport': 'Usa el transporte «{transport}», y Codex solo admite STDIO y Streamable HTTP.',
  'import-placeholder': 'Su {key} contiene un marcador, que Codex pasaría tal cual.',
  'import-expired': 'Esta vista previa está desactualizada. Vuelve a leer los servidores.',
  'import-unknown-candidate': 'No hay nada que importar llamado «{server}».',
  'import-unknown-question': 'Nada de lo que se importa pide «{id}».',
  'export-nothing': 'No hay servidores que exportar.',
  'export-file-exists': '{file} ya existe, así que no se escribió nada.',
};
