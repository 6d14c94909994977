export const secretsProblems = {
  'key-not-movable': 'Codex no puede tomar {key} de una variable.',
  'key-name-reserved': 'El propio Codex lee {variable}, así que definirla en .env también le afectaría.',
  'key-name-invalid': '.env no admite una variable llamada «{variable}».',
  'key-name-taken': '.env ya tiene otro valor para {variable}, y Patchbay no lo sobrescribe.',
  'key-name-shared': '{other} también lee {variable}, y recibiría este secreto.',
  'key-in-several-layers': 'Más de una capa define {key}. Déjala primero en una sola.',
  'key-not-yours': 'Patchbay no edita {file}.',
  'key-has-variable': '{server} ya toma este encabezado de {variable}.',
  'key-unquotable':
    'El valor de {key} no se puede añadir a .env tal como está. Mira si ese archivo tiene comillas sin cerrar.',
  'key-stays': '{key} de {server} se queda en la configuración. {reason}',
  'wrapped-edit-elsewhere':
    '{server} recibe claves de tu llavero, así que su command y sus args solo se pueden cambiar en tu configuración de usuario.',
  'wrapped-user-only':
    '{server} recibe claves de tu llavero, y eso solo puede hacerlo tu configuración de usuario. Muévelas antes a .env.',
  'no-such-key': '{server} no tiene ahí ningún secreto literal que se pueda mover.',
  'keys-moved':
    'Ahora en .env: {variables}. Los comandos del modelo no reciben estas variables. Pero .env es un archivo privado, no el llavero, y un comando aún puede leerlo.',
  'key-name-inherited': 'Tu entorno tiene otro valor para {variable}, y .env lo sustituiría en todo Codex.',
};

export const secrets = {
  'change.keys-moved': 'Se movió {keys} de {server} a .env',

  'secrets.title': 'Hay {count, plural, one {un secreto escrito} other {# secretos escritos}} en la configuración',
  'secrets.title-project':
    'Hay {count, plural, one {un secreto escrito} other {# secretos escritos}} en un archivo del proyecto',
  'secrets.title-history': 'El historial aún contiene un secreto',
  'secrets.why': 'Quien ve el archivo los ve. En .env quedan fuera de diffs, dotfiles y configuraciones compartidas.',
  'secrets.why-project':
    'Cualquiera que reciba este proyecto puede leerlos. Muévelos y reemplaza los que ya estén en un commit.',
  'secrets.move': 'Mover a .env',
  'secrets.move-one': 'Mover a .env: {key}',
  'secrets.becomes': 'Su valor se guardaría en .env como {variable}.',
  'secrets.in-history':
    '{count, plural, one {# entrada tiene} other {# entradas tienen}} una copia de un secreto que se movió a .env. Purgar borra esas entradas, y sus cambios ya no se podrán deshacer.',
  'secrets.purge': 'Purgar del historial',
  'secrets.offer': 'Guardar los secretos en el .env de Codex, no en la configuración.',
  'secrets.offer.hint': 'Un archivo privado, no el llavero. Codex y su daemon deben reiniciarse para leerlo.',
};
