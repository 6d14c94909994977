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
  'key-not-saved':
    '{key} de {server} no puede quedar fuera de la configuración, así que no se guardó nada. {reason}{isFixed, select, true { Para dejarlo en la configuración, guarda sin elegir el llavero ni .env.} other {}}',
  'dotenv-tracked':
    'Git sigue {file}, así que sus claves acaban en los commits. Ejecuta «git rm --cached» sobre él y reemplaza las claves que ya estén en un commit.',
  'dotenv-unread':
    'Codex no ha leído .env desde que cambió, así que una recarga quitaría {variables} a sus hilos abiertos. Reinicia Codex y su daemon.',
  'confirm-purge':
    'El historial tiene {count, plural, one {un secreto} other {# secretos}} de {server} que ya no {count, plural, one {está} other {están}} en la configuración ni en .env. La purga es definitiva: si hace falta para deshacer un cambio, se te pedirá.',
  'purge-unknown-server': 'Ni la configuración ni el historial tienen un servidor llamado {server}.',
  'purged-value-needed': 'Al deshacer se devuelve a {key}, en {file}, un secreto que se purgó del historial.',
  'purged-value-unquotable':
    'Ese no es el valor purgado, y aquí uno nuevo no puede llevar comillas, barras invertidas ni $. Deshaz con un valor sencillo y reemplázalo después.',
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

  'secrets.title-project':
    'Hay {count, plural, one {un secreto escrito} other {# secretos escritos}} en un archivo del proyecto',
  'secrets.title-history': 'El historial aún contiene un secreto',
  'secrets.why-project':
    'Cualquiera que reciba este proyecto puede leerlos. Muévelos y reemplaza los que ya estén en un commit.',
  'secrets.in-history':
    '{count, plural, one {# entrada tiene} other {# entradas tienen}} una copia de un secreto que ya no está en la configuración. Purgar lo quita, y los cambios se podrán seguir deshaciendo.',
  'secrets.purged.title': 'Introduce el secreto purgado',
  'secrets.purged.value': 'El secreto, o uno nuevo',
  'secrets.purge': 'Purgar del historial',
  'secrets.offer': 'Guardar los secretos en el .env de Codex, no en la configuración.',
  'secrets.offer.hint': 'Un archivo privado, no el llavero. Codex y su daemon deben reiniciarse para leerlo.',
};
