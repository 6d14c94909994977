export const values = {
  'expected.string': 'texto entre comillas',
  'expected.non-blank': 'texto que no esté en blanco',
  'expected.boolean': 'true o false',
  'expected.choice': 'uno de los valores {values}',
  'expected.integer': 'un número entero a partir de {min}',
  'expected.integer-range': 'un número entero de {min} a {max}',
  'expected.seconds': 'un número de segundos a partir de 0',
  'expected.list': 'una lista',
  'expected.table': 'una tabla',
  'expected.name-or-table': 'un nombre o una tabla con name',

  'found.string': 'texto',
  'found.list': 'una lista',
  'found.table': 'una tabla',
  'found.date': 'una fecha',
  'found.number': 'un número',
};
