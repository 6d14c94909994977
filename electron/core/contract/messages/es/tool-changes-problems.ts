export const toolChangesProblems = {
  'changed-once-more': '{server} volvió a cambiar desde que lo viste, así que no se aceptó nada.',
  'nothing-to-pin': '{server} no ejecuta ningún paquete npx o uvx sin fijar desde una configuración tuya.',
  'version-unknown': 'No se encontró ninguna copia instalada de {name}. Indica qué versión fijar.',
  'version-ambiguous': 'Hay varias versiones de {name} instaladas: {versions}. Indica cuál fijar.',
  'bad-version': '«{version}» no es una versión exacta, como 1.4.2.',
};
