export const values = {
  'expected.string': 'текст в кавычках',
  'expected.non-blank': 'непустой текст',
  'expected.boolean': 'true или false',
  'expected.choice': 'одно из значений {values}',
  'expected.integer': 'целое число от {min}',
  'expected.integer-range': 'целое число от {min} до {max}',
  'expected.seconds': 'число секунд от 0',
  'expected.list': 'список',
  'expected.table': 'таблица',
  'expected.name-or-table': 'имя или таблица с именем',

  'found.string': 'текст',
  'found.list': 'список',
  'found.table': 'таблица',
  'found.date': 'дата',
  'found.number': 'число',
};
