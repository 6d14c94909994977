export const keysProblems = {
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
  'no-such-key': '{server} no tiene ahí ningún secreto literal que se pueda mover.',
  'keys-moved':
    'Ahora en .env: {variables}. Los comandos del modelo no reciben estas variables. Pero .env es un archivo privado, no el llavero, y un comando aún puede leerlo.',
  'key-name-inherited': 'Tu entorno tiene otro valor para {variable}, y .env lo sustituiría en todo Codex.',
};
