const MODE =
  '{mode, select, auto {«Авто»} prompt {«Спрашивать»} writes {«Перед записью»} approve {«Не спрашивать»} other {по умолчанию}}';

export const edits = {
  'change.server-on': 'Включён {server}',
  'change.server-off': 'Выключен {server}',
  'change.tool-on': 'Включён {tool} сервера {server}',
  'change.tool-off': 'Выключен {tool} сервера {server}',
  'change.several-on': 'Включены инструменты {server} ({count, number}): {tools}',
  'change.several-off': 'Выключены инструменты {server} ({count, number}): {tools}',
  'change.limit-set':
    'Для {tool} сервера {server} задан лимит {limit, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}',
  'change.limit-removed': 'Снят лимит с {tool} сервера {server}',
  'change.tools-all': 'Включены все инструменты {server}',
  'change.tools-none': 'Выключены все инструменты {server}',
  'change.tools-read-only': 'Выключены инструменты {server}, которые могут что-то менять',
  'change.allow-list': 'Новые инструменты {server} не будут включаться',
  'change.deny-list': 'Новые инструменты {server} будут включаться',
  'change.limits-suggested':
    'Задан рекомендуемый лимит для {count, plural, one {# инструмента} few {# инструментов} many {# инструментов} other {# инструментов}} {server}',
  'change.limits-seeded':
    'Задан рекомендуемый лимит для {count, plural, one {# нового инструмента} few {# новых инструментов} many {# новых инструментов} other {# новых инструментов}} {server}',
  'change.enforce-on': 'Задействованы лимиты {server}',
  'change.enforce-off': 'Лимиты {server} больше не задействованы',
  'change.approval': `Одобрение для {server}: ${MODE}`,
  'change.tool-approval': `Одобрение для {tool} сервера {server}: ${MODE}`,
  'change.set': 'У {server} изменено: {keys}',
  'change.unset': 'У {server} удалено: {keys}',
  'change.global-set': 'Изменено: {keys}',
  'change.global-unset': 'Удалено: {keys}',
  'change.added': 'Добавлен {server}',
  'change.duplicated': 'Создана копия {server} с именем {name}',
  'change.renamed': '{server} переименован в {name}',
  'change.moved':
    '{server} перенесён в {scope, select, user {конфиг пользователя} project {конфиг проекта} profile {профиль} other {другой файл}}',
  'change.removed': 'Удалён {server}',
  'change.trusted': 'Выдано доверие папке {folder}',
  'change.untrusted': 'Отозвано доверие к папке {folder}',
  'change.repaired':
    '{count, plural, =1 {Исправлена проблема} one {Исправлена # проблема} few {Исправлено # проблемы} many {Исправлено # проблем} other {Исправлено # проблемы}} в конфиге',
  'change.restored': 'Восстановлена последняя рабочая версия',
};
