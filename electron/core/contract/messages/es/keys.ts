export const keys = {
  'change.keys-moved': 'Se movió {keys} de {server} a .env',

  'keys.title': 'Hay {count, plural, one {un secreto escrito} other {# secretos escritos}} en la configuración',
  'keys.title-project':
    'Hay {count, plural, one {un secreto escrito} other {# secretos escritos}} en un archivo del proyecto',
  'keys.title-history': 'El historial aún contiene un secreto',
  'keys.why': 'Quien ve el archivo los ve. En .env quedan fuera de diffs, dotfiles y configuraciones compartidas.',
  'keys.why-project':
    'Cualquiera que reciba este proyecto puede leerlos. Muévelos y reemplaza los que ya estén en un commit.',
  'keys.move': 'Mover a .env',
  'keys.move-one': 'Mover a .env: {key}',
  'keys.becomes': 'Su valor se guardaría en .env como {variable}.',
  'keys.in-history':
    '{count, plural, one {# entrada tiene} other {# entradas tienen}} una copia de un secreto que se movió a .env. Purgar borra esas entradas, y sus cambios ya no se podrán deshacer.',
  'keys.purge': 'Purgar del historial',
  'keys.offer': 'Guardar los secretos en el .env de Codex, no en la configuración.',
  'keys.offer.hint': 'Un archivo privado, no el llavero. Codex y su daemon deben reiniciarse para leerlo.',
};
