export const secretsProblems = {
  'key-not-movable': 'Codex не умеет брать {key} из переменной.',
  'key-name-reserved': 'Codex сам читает {variable}, поэтому значение в .env повлияло бы и на него.',
  'key-name-invalid': 'В .env не может быть переменной с именем «{variable}».',
  'key-name-taken': 'В .env уже есть другое значение {variable}, и Patchbay его не перезаписывает.',
  'key-name-shared': '{other} тоже читает {variable} и получил бы этот секрет.',
  'key-in-several-layers': '{key} задан в нескольких слоях. Сначала оставьте его только в одном.',
  'key-not-yours': 'Patchbay не изменяет {file}.',
  'key-has-variable': '{server} уже берёт этот заголовок из {variable}.',
  'key-unquotable':
    'Значение {key} нельзя добавить в .env как есть. Проверьте, нет ли в этом файле незакрытой кавычки.',
  'key-stays': '{key} сервера {server} остаётся в конфиге. {reason}',
  'wrapped-edit-elsewhere':
    '{server} получает ключи из связки ключей, поэтому его command и args можно менять только в конфиге пользователя.',
  'wrapped-user-only':
    '{server} получает ключи из связки ключей, а это возможно только в конфиге пользователя. Сначала перенесите их в .env.',
  'no-such-key': 'У {server} там нет явно записанного секрета, который можно перенести.',
  'keys-moved':
    'Теперь в .env: {variables}. Команды модели не получают эти переменные. Но .env — личный файл, а не связка ключей, и команда всё равно может его прочитать.',
  'key-name-inherited': 'В вашем окружении у {variable} другое значение, и .env заменит его для всего Codex.',
};

export const secrets = {
  'change.keys-moved': 'У {server} перенесено в .env: {keys}',

  'secrets.title':
    'В конфиге {count, plural, =1 {записан секрет} one {записан # секрет} few {записано # секрета} many {записано # секретов} other {записано # секрета}}',
  'secrets.title-project':
    'В файле проекта {count, plural, =1 {записан секрет} one {записан # секрет} few {записано # секрета} many {записано # секретов} other {записано # секрета}}',
  'secrets.title-history': 'В истории остался секрет',
  'secrets.why': 'Секреты видит каждый, кто видит файл. Из .env они не попадут в различия, dotfiles и общие конфиги.',
  'secrets.why-project': 'Секреты прочитает каждый, кто получит проект. Перенесите их, а попавшие в коммиты замените.',
  'secrets.move': 'Перенести в .env',
  'secrets.move-one': 'Перенести в .env: {key}',
  'secrets.becomes': 'Значение будет храниться в .env как {variable}.',
  'secrets.in-history':
    'В {count, plural, one {# записи} few {# записях} many {# записях} other {# записях}} есть копия секрета, перенесённого в .env. Очистка удалит такие записи, и их изменения нельзя будет отменить.',
  'secrets.purge': 'Очистить записи',
  'secrets.offer': 'Хранить секреты в .env Codex, а не в конфиге.',
  'secrets.offer.hint': 'Это личный файл, а не связка ключей. Codex и его демон прочитают его после перезапуска.',
};
